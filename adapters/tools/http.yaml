format: 1
types:
  domain: { pattern: '[a-z0-9][a-z0-9._-]*', example: example.com }
  scheme: { pattern: 'https?', example: https }
  ip_address: { pattern: 'localhost|[0-9.]+|\[[0-9A-Fa-f:.]+\]', example: 127.0.0.1 }
tools:
  http.probe:
    summary: Request the site's front page from its own host
    reads: the site's front page
    target: site
    risk: R0
    params:
      times: { type: integer, default: 3, min: 1, max: 5 }
    returns:
      replies:
        - status: integer     # 0 if there was no reply
          seconds: duration
          bytes: size
          complete: boolean   # the body is not empty, and HTML reaches its closing tag
          wordpress_redirect: boolean
          timed_out: boolean
