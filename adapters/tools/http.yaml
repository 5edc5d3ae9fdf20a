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
      # Each is the last reply, after any redirects within the site.
      replies:
        - status: integer     # 0 if there was no reply
          seconds: duration
          bytes: size
          complete: boolean   # the body is not empty, and HTML reaches its closing tag
          from_php: boolean   # a page that is no static file, or WordPress's own redirect out of the site
          timed_out: boolean
