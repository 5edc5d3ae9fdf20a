format: 1
types:
  domain: { pattern: '[a-z0-9][a-z0-9._-]*', example: example.com }
  domains: { pattern: '[a-z0-9][a-z0-9._ -]*', example: example.com www.example.com }
  scheme: { pattern: 'https?', example: https }
  ip_address: { pattern: 'localhost|[0-9.]+|\[[0-9A-Fa-f:.]+\]', example: 127.0.0.1 }
  url_or_path: { pattern: '(https?://[A-Za-z0-9]|/)[!-~]{0,2000}', example: /checkout/ }
  url_path: { pattern: '/[!-~]{0,2000}', example: /checkout/ }
  page_check: { pattern: '(POST )?/[!-~]{0,500}( [^\x00-\x1f]{1,200})?', example: /pricing/ Buy now }
tools:
  http.probe:
    summary: Request one of the site's pages from its own host
    reads: the site's page
    target: site
    risk: R0
    params:
      times: { type: integer, default: 3, min: 1, max: 5 }
      url: { type: url_or_path, optional: true }
    with: { url: "{{ run.set.url }}", times: "{{ requests }}" }
    returns:
      # Each is the last reply, after any redirects within the site.
      replies:
        - status: integer     # 0 if there was no reply
          seconds: duration
          bytes: size
          complete: boolean   # the body is not empty, and HTML reaches its closing tag
          from_php: boolean   # a page that is no static file, or WordPress's own redirect out of the site
          notice: boolean     # it is WordPress's own error page
          timed_out: boolean  # the request was sent, and its reply did not end
          url: text           # without its query
          leads_to: text
          loop: text          # who sends what where, if the redirects never end
      failed: integer         # the replies that were an error, a part of a page, or nothing, without timing out
      assets: [{ path: text, status: integer }]

  http.visit:
    summary: Request several of the site's pages from its own host, past any page cache
    reads: the site's pages
    target: site
    risk: R0
    params: { pages: [page_check] }
    returns:
      pages: [{ status: integer, complete: boolean, from_php: boolean, found: boolean, seconds: duration }]
      assets: [{ path: text, status: integer }]

  http.compare:
    summary: Compare two visits to the same pages
    target: site
    risk: R0
    params: { names: [text], before: { type: any, optional: true }, after: any, slowdown: number, slack: duration }
    returns: { broken: [text], worse: [text] }

  http.view:
    summary: Request one of the site's pages from WPDoctor's own machine, as a visitor would
    reads: the site, from outside
    target: site
    risk: R0
    # A site on another port has a proxy before it, of which nothing is known.
    when: outside and site.port in [80, 443]
    params: { page: url_path }
    with: { page: '{{ run.set.url | default("/") | capture("^(?:https?://[^/]*)?(/[^#]*)") | default("/") }}' }
    returns:
      resolves: boolean
      reserved: boolean?      # the name was not looked up, and was requested at the host's address
      is_host: boolean?       # the name leads to the address at which the host is reached
      # The reach is answered, looped, refused, silent or broken.
      visits: &visits [{ address: text, reach: text, status: integer, server: text, headers: [text] }]
      origin: *visits         # at the host's address, if the name leads elsewhere and fails there

  http.revisit:
    summary: Request pages twice, as a new visitor would, and see whether a cache answers
    reads: the site's page cache
    target: site
    risk: R0
    params: { pages: [url_path] }
    # Of the second reply. The cache is hit, miss, bypass or expired, or empty if no header tells.
    returns: { pages: [{ path: text, status: integer, cache: text, cookie: text }] }
