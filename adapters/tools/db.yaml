format: 1
types:
  # A site chooses these names and they go into SQL, so nothing that could end a quotation is allowed.
  sql_name: { pattern: '[A-Za-z0-9_$][A-Za-z0-9_$-]{0,63}', example: wp_postmeta }
  index_columns: { pattern: '[A-Za-z0-9_(),]{1,200}', example: meta_key(191) }
  db_flavour: { pattern: 'mariadb|mysql', example: mariadb }
tools:
  db.list_servers:
    summary: Identify the host's database server
    reads: the database server's settings
    target: host
    risk: R0
    returns:
      installed: boolean
      servers:
        - unit: text
          flavour: db_flavour
          running: boolean
          login: boolean
          version: text?
          port: integer?
          socket: text?
          max_connections: integer?

  db.activity:
    summary: Watch the queries that run in a schema for a few seconds
    reads: the database's running queries
    target: database
    risk: R0
    params: { schema: sql_name }
    # `running` and `waiting` are numbers of sessions, averaged over the samples.
    returns:
      samples: integer
      running: number
      queries:
        - shape: text           # the statement without its literals
          running: number
          sightings: integer
          sessions: integer
          table: text?          # the one in which it examines most rows, if its plan was caught
          examined: integer?
          access: text?
      scanned_for: [text]       # TABLE.COLUMN, for each column that a full scan compares
      lock_waits: [{ table: text, waiting: number, longest: duration }]
      oldest_transaction: integer?
      oldest_transaction_age: duration?

  db.status:
    summary: See who holds the server's connections, and how much it reads from the disk
    reads: the database server's status
    target: database
    risk: R0
    returns:
      max_connections: integer
      holders: [{ user: text, connections: integer, idle: integer, oldest: duration }]   # the most first
      buffer_pool: size
      data: size
      reads: integer        # pages, in one second
      disk_reads: integer   # those of them that were not in the pool

  db.missing_indexes:
    summary: Compare a site's tables with the indexes that WordPress creates
    reads: the database's indexes
    target: database
    risk: R0
    params:
      schema: sql_name
      prefix: sql_name
      table: { type: sql_name, optional: true, summary: Look only at this table }
      index: { type: sql_name, optional: true, summary: Look only for this index of that table }
    returns:
      tables: integer
      missing:
        - { table: text, index: text, column: text, columns: text, name_taken: boolean, engine: text, bytes: size }

  db.free_space:
    summary: Read the disk space that the database server has left
    reads: the database's free disk space
    target: database
    risk: R0
    returns: { data: size, temporary: size }

  db.save_definition:
    summary: Keep the table's definition
    target: database
    risk: R1
    params: { schema: sql_name, table: sql_name, id: plan_id }
    with: &plan { id: "{{ run.id }}" }
    returns: { saved: path }

  db.add_stock_index:
    summary: Build one of WordPress's own indexes, while the table stays in use
    target: database
    risk: R2
    # `columns` is for the approval and the command to paste: the command has its own list.
    params: { schema: sql_name, prefix: sql_name, table: sql_name, index: sql_name, columns: index_columns }
    returns: { added: boolean }

  db.drop_stock_index:
    summary: Drop the index that this plan added
    target: database
    risk: R2
    params: { schema: sql_name, prefix: sql_name, table: sql_name, index: sql_name, id: plan_id }
    with: *plan
    returns: { dropped: boolean }
