format: 1
# A socket is given as its real path, as 127.0.0.1:PORT for any address of the host, or as HOST:PORT.
# A changing tool's `file`, `lines` and `written` are for the approval and the commands to paste: the
# command looks them up again on the host.
tools:
  web.list_servers:
    summary: Identify nginx and Apache
    reads: the web server's configuration
    target: host
    risk: R0
    returns:
      nginx: boolean
      apache: boolean
      servers:
        - { name: text, unit: text, version: text?, config: path, user: text?, running: boolean, changed_at: time, upstreams: [text] }

  web.name_other:
    summary: Look for a web server that is not supported
    reads: any other web server
    target: host
    risk: R0
    returns:
      found: boolean
      servers: [{ name: text, unit: text?, running: boolean, changed_at: time }]

  web.upstream_errors:
    summary: Count the web server's failures to get an answer from PHP
    reads: the web server's error log
    target: site
    risk: R0
    params: &window { since: time, until: { type: time, optional: true } }
    with: &when { since: "{{ run.since }}", until: "{{ run.until }}" }
    returns:
      log: path
      # The reason is missing, refused, denied, queue-full, unreachable, timeout, reset,
      # header-too-big or none-live. `at` is the time of the last one, and `times` are those of the last twenty.
      failures: [{ reason: text, socket: text, count: integer, first: time, at: time, times: [time] }]

  web.ping_upstream:
    summary: Connect to the site's upstream as the web server would, and see whether a worker answers
    reads: the site's upstream
    target: site
    risk: R0
    # Only sockets of the host are tried. The reason is missing, refused, denied or silent.
    returns: { answered: boolean, failures: [{ reason: text, socket: text }] }

  web.replies:
    summary: Count the site's replies by status
    reads: the web server's access log
    target: site
    risk: R0
    requires: [web.access_log]
    params: *window
    with: *when
    returns:
      log: path
      total: integer
      unattributed: integer   # in a shared log that does not say which site was asked
      served_at: time         # of the last 200 that only PHP can have given, or 0
      errors: [{ status: integer, count: integer, at: time }]
      # The server errors over time, for a chart.
      from: time
      every: integer
      counts: [integer]

  web.traffic:
    summary: Sort the requests that reach the site's pool into kinds
    reads: the traffic in the web server's access log
    target: site
    risk: R0
    params: *window
    with: *when
    returns:
      total: integer    # without static files
      # The kinds are login, not-found, checkout and neighbours, and the busiest ajax route, robot, query parameter
      # and public client. `clients` and `urls` count the different ones.
      kinds: [{ kind: text, name: text, count: integer, clients: integer, urls: integer, first: time, at: time }]

  web.certificate:
    summary: Compare the certificate that is served with those on the disk
    reads: the site's certificate
    target: site
    risk: R0
    requires: [web.supported]
    returns:
      expires: time?    # of the one that is served for the site's name
      files: [{ path: path, expires: time, served: boolean }]
      renewer: text?    # a timer or a crontab

  web.cut_files:
    summary: List the virtual hosts' files that are empty or end too soon
    reads: the virtual hosts' files
    target: host
    risk: R0
    returns: { files: [{ file: path, bytes: size, written: time }] }

  web.check_config:
    summary: Run the web server's own configuration test, without the rights to write
    reads: the web server's configuration test
    target: webserver
    risk: R0
    requires: [web.supported]
    returns:
      rejected: text?   # where the first error is
      obstacle: text?   # why it was not run, and why no reload will be

  web.locate_upstream:
    summary: Find where the site's upstream is configured
    reads: the web server's configuration
    target: site
    risk: R0
    returns:
      file: path
      lines: [integer]
      passes: [{ line: integer, text: text }]
      written: text
      shared_with: [text]
      obstacle: text?   # why only a person may make the edit

  web.save_upstream:
    summary: Keep a copy of the file that names the site's upstream
    target: site
    risk: R1
    params: { file: path, id: plan_id }
    with: &plan { id: "{{ run.id }}" }
    returns: { saved: path }

  web.set_upstream:
    summary: Point the site at its pool's socket
    target: site
    risk: R2
    params: { file: path, lines: [integer], written: text }
    returns: { file: path }

  web.restore_upstream:
    summary: Put the saved file back
    target: site
    risk: R2
    params: { file: path, id: plan_id }
    with: *plan
    returns: { restored: path }

  web.reload:
    summary: Test the web server's configuration and reload it
    target: webserver
    risk: R2
    requires: [web.supported]
    returns: { reloaded: boolean }
