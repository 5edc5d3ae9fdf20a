format: 1
tools:
  wp.errors:
    summary: Group the errors that PHP and the web server have logged about the site
    reads: the site's error logs
    target: site
    risk: R0
    params: &window { since: time, until: { type: time, optional: true } }
    with: &when { since: "{{ run.since }}", until: "{{ run.until }}" }
    returns:
      errors: &errors
        # PHP's fatal kinds are parse, memory, time-limit, prepend, missing-file, redeclared, incompatible, undefined
        # and uncaught. The others are database, redis, mail, denied, no-space, htaccess, web-crash, web-limit, web,
        # warning and notice.
        - kind: text
          fatal: boolean
          text: text            # without values
          file: path?
          line: integer?
          part: text?           # plugin, must-use plugin, theme or drop-in
          component: text?      # its name
          other: text?          # the component that declared a name first
          symbol: text?         # the function, class, file or limit that is missing or in the way
          extension: text?      # that usually provides the symbol
          table: text?
          number: integer?      # the database's error, the signal, or the limit
          count: integer
          first: time
          at: time

  wp.files:
    summary: Look at the files on which every request depends
    reads: the site's files
    target: site
    risk: R0
    returns:
      blocked: [{ user: text, need: text, path: path, mode: text, owner: text }]    # the need is read, write or enter
      maintenance: time?    # as .maintenance gives it
      unpacked: time        # when an update last wrote to wp-content/upgrade, or 0
      updaters: integer     # processes
      config_bytes: size?
      config_whole: boolean?
      lost_prepends: [{ source: path, file: path }]

  wp.database:
    summary: Connect to the database as the site does, and read from its tables
    reads: the site's own view of its database
    target: site
    risk: R0
    returns:
      user: text
      error: integer        # of the connection, or 0
      no_such_host: boolean
      read_only: boolean
      home: text
      siteurl: text
      failing: [{ table: text, error: integer }]
      unnumbered: [{ table: text, column: text }]   # it lacks AUTO_INCREMENT

  wp.cache:
    summary: Connect to Redis as the site does, and ask whether it would take a write
    reads: the site's Redis
    target: site
    risk: R0
    # The reply is OK, refused, denied, silent, or the first word of Redis's error.
    returns: { reply: text, used: size?, limit: size?, policy: text? }

  wp.php:
    summary: Describe PHP as it is set up to serve the site
    reads: the settings of the site's PHP
    target: site
    risk: R0
    returns:
      version: text
      folder: path          # of its php.ini
      extensions: [text]    # in lower case
      rereads: boolean      # OPcache is off, or notices changed files
      jit: boolean
      opcache_size: size?   # for scripts; 0 if it is off
      opcache_files: integer?
      opcache_used: size?   # at least, with its strings
      sendmail: text
      has_sendmail: boolean

  wp.rehearse:
    summary: Serve a page apart from the live site and, if it fails, find the plugins that it takes to fail
    reads: the page, served apart from the live site
    target: site
    risk: R0
    params: { page: url_path }
    with: &page { page: '{{ run.set.url | default("/") | capture("^(?:https?://[^/]*)?(/[^#]*)") | default("/") }}' }
    returns:
      outcome: text         # whole, cut, status, fatal or unfinished
      errors: *errors
      parent: text          # another plugin, which should have had the name that is missing
      calls: &calls [{ what: text, host: text, file: path }]   # request, session or mail, which were all held back
      culprits: [{ plugin: text, works_alone: boolean, changed: time?, memory: size? }]

  wp.profile:
    summary: Serve a page apart from the live site, and split its time
    reads: where the page's time goes
    target: site
    risk: R0
    params: { page: url_path }
    with: *page
    returns:
      seconds: duration
      core: duration            # WordPress's own PHP
      core_database: duration   # and its queries
      database: duration        # all queries
      queries: integer
      files: integer
      # For each plugin and theme, with its queries. The hook is the one that took longest, or `loading`.
      parts: [{ name: text, seconds: duration, database: duration, queries: integer, hook: text }]
      calls: *calls

  wp.split_time:
    summary: Fit the parts of a rehearsed page to the time of the live one
    target: site
    risk: R0
    params: { live: duration, profile: any }
    # The kinds are waiting, php, component, database and outbound.
    returns: { parts: [{ kind: text, name: text, hook: text, seconds: duration, share: number }] }

  wp.changes:
    summary: List the parts of the site whose files have changed lately
    reads: the latest changes to the site's files
    target: site
    risk: R0
    params: *window
    with: *when
    returns: { changes: [{ part: path, file: path, files: integer, code: boolean, at: time }] }
