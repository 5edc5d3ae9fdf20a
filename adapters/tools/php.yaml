format: 1
# An `fpm` is one PHP-FPM service, with its own version and any number of pools.
types:
  fpm_option:
    pattern: 'listen\.(owner|group)=[a-z_][a-z0-9_.-]{0,31}|listen\.mode=0660|(pm\.[a-z_]*(children|servers|requests)|process_control_timeout)=[0-9]{1,4}'
    example: pm.max_children=10
  pool_name: { pattern: '[A-Za-z0-9_][A-Za-z0-9_.@-]*', example: www }
tools:
  php.list_pools:
    summary: List the PHP-FPM services and their pools
    reads: PHP-FPM's pools
    target: host
    risk: R0
    returns:
      installed: boolean
      panel: text    # wordops, hestiacp, cloudpanel, plesk or none
      masters:
        - { unit: text, version: text?, binary: path, config: path, running: boolean, changed_at: time }
      pools:
        - unit: text
          name: text
          file: path
          generated: boolean
          user: text?
          listen: text
          listening: boolean
          manager: text?
          max_children: integer?

  php.check_config:
    summary: Run PHP-FPM's own configuration test
    reads: PHP-FPM's configuration test
    target: fpm
    risk: R0
    returns:
      ok: boolean
      # The test stops at its first error, which is about a line, a whole pool, or neither.
      errors:
        - text: text
          file: path
          line: integer?
          directive: text?          # `#` for a line that starts like a shell's comment
          heading: boolean          # the line looks like the start of a pool
          pool: text?
          listen: text?
          pools_in_file: integer
          passes_without: boolean   # the test passes without the line, or without the file
          edit_instead: text?       # for a generated file; it follows "Make the edit"

  php.log:
    summary: Count what PHP-FPM has logged about the pool's workers
    reads: PHP-FPM's log
    target: pool
    risk: R0
    params: { since: time, until: { type: time, optional: true } }
    with: { since: "{{ run.since }}", until: "{{ run.until }}" }
    returns:
      log: text
      # `around` has the seconds of the last twenty, and those next to them.
      limit_hits: &events [{ count: integer, detail: text, first: time, at: time, around: [time] }]
      crashes: *events          # the detail is the signal
      terminations: *events     # the script
      mail_errors: *events      # the message
      reloads: *events
      terminate_after: text     # request_terminate_timeout, as written
      grace: text               # process_control_timeout

  php.watch_waits:
    summary: Watch what the pool's workers wait for
    reads: what the pool's workers wait for
    target: pool
    risk: R0
    # Each has its average number of workers, and the most come first.
    returns:
      peers: [{ name: text, port: integer, own: boolean, workers: number }]
      locks: [{ name: path, workers: number }]
      folders: [{ name: path, workers: number }]    # of the scripts that are running

  php.watch_pool:
    summary: Watch the pool's workers for a few seconds
    reads: the pool's workers
    target: pool
    risk: R0
    returns:
      listening: boolean
      samples: [{ busy: integer, queued: integer }]
      seconds: duration
      requests: integer       # the different ones that were seen in a worker
      busy: number            # workers, on average
      on_cpu: number          # those of them that were running or waiting for a CPU
      host_idle: number       # the share of the host's CPU time that went unused
      worker_memory: size?    # private to each worker, on average

  php.locate_limit:
    summary: Find the line that limits the pool's workers
    reads: the pool's configuration
    target: pool
    risk: R0
    returns: { file: path, line: integer, workers: integer, edit_instead: text? }

  php.size_pool:
    summary: Work out how many workers the pool should have
    target: pool
    risk: R0
    params:
      current: integer
      worker_memory: size
      memory_share: number
      connections: { type: integer, optional: true }
    returns: { workers: integer, limited_by: text }

  php.save_file:
    summary: Keep a copy of a PHP-FPM configuration file
    target: fpm
    risk: R1
    params: { file: path, id: plan_id }
    with: &plan { id: "{{ run.id }}" }
    returns: { saved: path }

  php.restore_file:
    summary: Put the saved file back
    target: fpm
    risk: R2
    params: { file: path, id: plan_id }
    with: *plan
    returns: { restored: path }

  php.comment_out:
    summary: Turn the line that PHP-FPM rejects into a comment
    target: fpm
    risk: R2
    params: { file: path, line: { type: integer, min: 1 } }
    returns: { file: path }

  php.disable_file:
    summary: Rename the file of the pool that PHP-FPM rejects, so that it is skipped
    target: fpm
    risk: R2
    params: { file: path }
    returns: { file: path }

  php.enable_file:
    summary: Give a pool's file its name back
    target: fpm
    risk: R2
    params: { file: path, id: plan_id }
    with: *plan
    returns: { enabled: boolean }

  php.read_options:
    summary: Read the options of a pool that WPDoctor may set
    reads: PHP-FPM's configuration
    target: fpm
    risk: R0
    params: { file: path, section: pool_name }
    returns: { lines: [{ name: text, text: text }], digest: text }

  php.set_options:
    summary: Set options of a pool
    target: fpm
    risk: R2
    params: { file: path, section: pool_name, options: [fpm_option] }

  php.set_workers:
    summary: Set the pool's pm.max_children
    target: pool
    risk: R2
    params: { workers: { type: integer, min: 1, max: 2000 }, file: path, line: integer }
    returns: { file: path }

  php.start:
    summary: Test PHP-FPM's configuration and start it
    target: fpm
    risk: R2
    returns: { started: boolean }

  php.reload:
    summary: Test PHP-FPM's configuration and reload all its pools
    target: fpm
    risk: R2
    returns: { reloaded: boolean }
