format: 1
tools:
  wp.options:
    summary: Read the site's autoloaded options, its switches and its administrators
    reads: the site's options
    target: site
    risk: R0
    returns:
      autoloaded: integer
      autoloaded_size: size
      largest: [{ name: text, size: size }]
      plugin_updates: integer   # as WordPress last heard
      indexable: integer
      newcomers_become: text    # a role, or `none` if nobody may register
      admins: [text]
      switches: [text]          # the constants that are on
      config_mode: text

  wp.cron:
    summary: Read the site's schedule
    reads: the site's cron events
    target: site
    risk: R0
    params: { late: duration }
    returns:
      disabled: boolean
      # One for each subsite. `spawned` is when WordPress last asked for a run that has not ended, or 0.
      schedules: [{ blog: text, events: integer, size: size, overdue: integer, oldest: time, spawned: time }]
      hooks: [{ name: text, events: integer, blog: text }]    # the commonest of each
      runners: [{ file: path }]

  wp.call_cron:
    summary: Ask for wp-cron.php as the site would, without running an event
    reads: the site's request to itself
    target: site
    risk: R0
    returns: { resolves: boolean, status: integer }

  wp.scheduler:
    summary: Count Action Scheduler's late and finished actions
    reads: Action Scheduler's table
    target: site
    risk: R0
    params: { late: duration, retention: duration }
    # No count goes past the sample.
    returns:
      late: [{ hook: text, actions: integer, oldest: time }]
      finished: [{ table: text, actions: integer, sample: integer }]

  woo.shop:
    summary: Count WooCommerce's sessions and orders
    reads: the shop's sessions and orders
    target: site
    risk: R0
    params: { recent: duration, small: integer }
    returns:
      sessions: [{ table: text, rows: integer, expired: integer, sample: integer }]
      # From the last 20,000 orders of thirty days. The first four counts are of the recent ones.
      gateways:
        - { name: text, orders: integer, pending: integer, failed: integer, failed_small: integer, earlier: integer, earlier_pending: integer }
      pages: [text]   # the cart, the checkout and the account

  wp.verify_core:
    summary: Compare WordPress's own files with its release
    reads: the files of WordPress's core
    target: site
    risk: R0
    params: { download: boolean }
    returns:
      reference: text   # wordpress.org, package, or times if there are no checksums
      checked: integer
      files: [{ how: text, path: path }]    # differs, added or missing

  wp.strays:
    summary: Look for code among the uploads, and for files that visitors should not get
    reads: the site's uploads
    target: site
    risk: R0
    returns: { searched: integer, code: [{ path: path, written: time }], exposed: [{ path: path }] }

  backup.inspect:
    summary: Find the site's backups, and read the newest through
    reads: the site's backups
    target: site
    risk: R0
    returns:
      # The dump, then the archive.
      newest:
        - kind: text
          path: path
          size: size
          made: time
          before: size?     # of the one before it in the same series
          fault: text       # damaged, unfinished or none
          missing: [text]   # the live tables that a dump lacks
