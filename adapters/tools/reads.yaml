# General reads, for simple checks. An option's or a constant's value is left out if it could be a secret.
format: 1
types:
  option_name: { pattern: '[A-Za-z0-9_][A-Za-z0-9_.:/@-]{0,190}', example: blog_public }
  constant_name: { pattern: '[A-Za-z_][A-Za-z0-9_]{0,99}', example: WP_DEBUG }
  phrase: { pattern: '[^\x00-\x1f]{1,200}', example: Payment (failed|declined) }
tools:
  wp.option:
    summary: Read one of the site's options
    reads: an option of the site's
    target: site
    risk: R0
    params: { name: option_name }
    returns:
      exists: boolean
      size: size
      enabled: boolean      # it is there, and is not empty, 0, no, off or false
      value: text?
      number: number?       # the value, if it is one

  wp.constant:
    summary: Read one constant of the site's wp-config.php, without running it
    reads: a constant of the site's
    target: site
    risk: R0
    params: { name: constant_name }
    returns:
      exists: boolean
      enabled: boolean      # PHP takes it for true
      value: text?
      number: number?

  wp.log_matches:
    summary: Count the entries of the site's error logs that match a regular expression
    reads: the site's error logs
    target: site
    risk: R0
    params: { pattern: phrase, since: time, until: { type: time, optional: true } }
    with: { since: "{{ run.since }}", until: "{{ run.until }}" }
    returns: { count: integer, first: time?, last: time? }

  http.page:
    summary: Request one page from the site's own host, past any page cache
    reads: a page of the site's
    target: site
    risk: R0
    params: { path: url_path, text: { type: phrase, optional: true } }
    returns:
      status: integer       # of the last reply, after any redirects within the site; 0 if there was none
      seconds: duration
      bytes: size
      found: boolean        # the body has `text`
