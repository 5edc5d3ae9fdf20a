format: 1
types:
  mount: { pattern: '/[ -~]{0,200}', example: /var }
tools:
  host.disks:
    summary: Read the free space of the host's file systems
    reads: the free disk space
    target: host
    risk: R0
    returns:
      at: time
      # The uses are site, system, database, redis, temporary, logs and sockets.
      disks: [&disk { mount: path, uses: [text], sites: [text], size: size, free: size, inodes: integer, free_inodes: integer }]

  host.judge_disks:
    summary: Work out which file systems are full, or soon will be
    target: host
    risk: R0
    params: { disks: [*disk], earlier: [*disk], seconds: number, horizon: number, full_share: number, ample: size }
    returns:
      disks:
        - { mount: path, uses: [text], sites: [text], size: size, free: size, inodes: integer, free_inodes: integer,
            used: number, lasts: duration?, no_inodes: boolean, low: boolean }

  host.weigh_disks:
    summary: See what takes the space of some file systems
    reads: what takes the disk space
    target: host
    risk: R0
    params: { mounts: [mount] }
    # A share is of the space that is in use.
    returns:
      # The folders are the deepest that hold over half of the bytes, and of the files.
      scans: [{ mount: path, files: integer, fullest: path, fullest_size: size, crowded: path, crowded_files: integer, largest: path?, largest_size: size }]
      # The kinds are binlog, cache, archive and temporary.
      piles: [{ mount: path, kind: text, path: path, site: text, owner: text, files: integer, bytes: size, share: number, oldest: time }]
      deleted: [{ mount: path, path: text, bytes: size, share: number, pid: integer, holder: text }]
      sites: [{ mount: path, name: text, bytes: size, share: number }]

  host.large_logs:
    summary: Watch the largest logs for a second, and read their ends
    reads: the largest logs
    target: host
    risk: R0
    returns:
      logs:
        - path: path
          mount: path
          bytes: size
          growth: size      # in a second
          written: time
          timely: boolean   # its last line is stamped with that time
          message: text     # the commonest, without values
          share: number     # of the last lines
          site: text
          component: text

  host.kernel_log:
    summary: List the processes that the kernel has killed, or seen crash
    reads: the kernel's log
    target: host
    risk: R0
    params: &window { since: time, until: { type: time, optional: true } }
    with: &when { since: "{{ run.since }}", until: "{{ run.until }}" }
    returns:
      kills: [{ victim: text, hog: text, bytes: size, at: time }]   # the hog is the program that had most memory
      crashes: [{ program: text, library: text, at: time }]

  host.unit_log:
    summary: Read when a service was down, and what it complained of
    reads: the service's journal
    target: host
    risk: R0
    params: { unit: unit, since: time, until: { type: time, optional: true } }
    with: *when
    returns:
      spells: [{ result: text, first: time, until: time }]    # the result is `stopped`, or how systemd says that it failed
      complaints: [{ text: text, at: time }]

  host.changes:
    summary: List the latest changes to packages, services and configuration files
    reads: the host's latest changes
    target: host
    risk: R0
    params: *window
    with: *when
    returns: { changes: [{ kind: text, name: text, at: time }] }

  host.mail_queue:
    summary: Count the mail that waits to be delivered
    reads: the mail queue
    target: host
    risk: R0
    params: { since: time }
    with: { since: "{{ run.since }}" }
    returns: { waiting: integer, recent: integer, transport: text?, reason: text }

  host.firewall:
    summary: List the firewall's rules that could turn a visitor away
    reads: the firewall's rules
    target: host
    risk: R0
    params: { port: { type: integer, min: 1, max: 65535 } }
    returns: { rules: [{ by: text, text: text }] }    # by port, address or default, in that order
