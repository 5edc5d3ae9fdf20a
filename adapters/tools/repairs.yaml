format: 1
types:
  spent_rows: { pattern: 'sessions|actions', example: sessions }
  wp_name: { pattern: '[A-Za-z0-9_][A-Za-z0-9_.:/@-]{0,99}', example: rewrite_rules }
  yes_or_no: { pattern: 'yes|no', example: "no" }
  program_name: { pattern: '[A-Za-z0-9_.][A-Za-z0-9_.:@+ -]{0,63}', example: gzip }
  eviction: { pattern: 'noeviction|(allkeys|volatile)-[a-z]{3,6}', example: allkeys-lru }
tools:
  wp.trim_table:
    summary: Delete the old rows, in batches
    target: site
    risk: R2
    params: { spent: spent_rows, days: { type: integer, min: 1 } }

  wp.set_autoload:
    summary: Set whether every request loads the option
    target: site
    risk: R1
    params: { option: wp_name, autoload: yes_or_no }

  wp.thin_events:
    summary: Remove all but the earliest event of the hook
    target: site
    risk: R2
    params: { hook: wp_name }

  wp.set_runner:
    summary: Add or remove the timer that runs the site's events
    target: site
    risk: R2
    params: { wanted: boolean }

  db.find_blocker:
    summary: Find the idle sessions that are older than every wait for a lock
    reads: the database's sessions
    target: database
    risk: R0
    params: { schema: sql_name }
    returns: { waiting: integer, suspects: [{ id: integer, user: text, in_transaction: boolean }] }

  db.end_session:
    summary: End the session, if it still holds the others up
    target: database
    risk: R3
    params: { schema: sql_name, session: integer }

  db.end_idle_sessions:
    summary: End an account's idle connections that have no transaction open
    target: database
    risk: R3
    params: { account: sql_name, seconds: { type: integer, min: 1 } }

  db.binary_logs:
    summary: See whether the server keeps binary logs, and who reads them
    reads: the database's binary logs
    target: database
    risk: R0
    returns: { kept: boolean, replicas: integer }

  db.purge_binary_logs:
    summary: Have the server delete its oldest binary logs
    target: database
    risk: R3
    params: { keep_percent: { type: integer, min: 1, max: 99 } }

  db.restore_numbering:
    summary: Renumber the rows that have 0, and make the column number new rows
    target: database
    risk: R3
    params: { schema: sql_name, table: sql_name, column: sql_name }

  db.size_pool:
    summary: Choose the size of the buffer pool
    target: database
    risk: R0
    params: { data: size, most: size }
    returns: { bytes: size }

  db.repair_table:
    summary: Copy the table's files, and repair it
    target: database
    risk: R3
    params: { schema: sql_name, table: sql_name, id: plan_id }
    with: &plan { id: "{{ run.id }}" }

  redis.set_limit:
    summary: Set Redis's memory limit and what it evicts, now and in its file
    target: redis
    risk: R2
    params: { limit: size, policy: eviction }

  host.set_priority:
    summary: Set the priority of a user's processes of one name
    target: host
    risk: R1
    params: { program: program_name, user: program_name, nice: { type: integer, min: 0, max: 19 } }

  host.empty_file:
    summary: Keep the end of the file, and empty it in place
    target: host
    risk: R3
    params: { file: path, id: plan_id }
    with: *plan

  host.expire_files:
    summary: Delete the old temporary files and sessions that no process has open
    target: host
    risk: R3
    params: { folder: path, days: { type: integer, min: 1 } }

  host.run_shell:
    summary: Run the command as root
    target: host
    risk: R3
    shell: true
    params: { command: text }
