format: 1
types:
  socket: { pattern: '/[A-Za-z0-9_./-]{1,100}|[0-9.]+:[0-9]{1,5}', example: 127.0.0.1:6379 }
tools:
  host.processes:
    summary: Watch for a second what the host's processes use
    reads: the host's processes
    target: host
    risk: R0
    # `cpu` is a share of all the CPUs, and `demand` adds the time spent waiting for one. Memory is private memory,
    # and `io` is the bytes read from or written to a disk in a second.
    returns:
      cpus: integer
      cpu: number
      demand: number
      io_stall: number
      memory: size
      available: size
      swapped: size
      groups:
        - name: text        # of the program, or the script that it runs
          role: text        # php, web, database, cache, runner, import, archive or other
          user: text
          site: text
          pid: integer      # of the oldest
          parent: text
          nice: integer
          astray: text      # the file, if a site's user runs it from a temporary place or it has been deleted
          processes: integer
          cpu: number
          demand: number
          memory: size
          io: size
          blocked: number
          oldest: duration
          newest: duration
      sites: [{ name: text, processes: integer, cpu: number, demand: number, memory: size, serving: number }]   # the demand of its workers
      pools: [&workers { name: text, worker_memory: size }]

  php.commit_memory:
    summary: Work out the memory that the pools would take with every worker busy
    target: host
    risk: R0
    params: { pools: [any], workers: [*workers] }
    returns: { total: size, pools: [{ name: text, workers: integer, each: size, memory: size }] }    # the largest first

  db.schemas:
    summary: Watch for a second in which schemas the queries run
    reads: the database's running queries
    target: host
    risk: R0
    returns: { running: number, schemas: [{ name: text, running: number }] }    # the busiest first

  redis.memory:
    summary: Read how much memory Redis holds
    reads: the memory of Redis
    target: redis
    risk: R0
    returns: { used: size, limit: size, policy: text?, keys: integer, expiring: integer }
