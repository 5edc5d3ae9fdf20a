format: 1
tools:
  host.disks:
    summary: Read the free space of the file systems that the site and its services write to
    reads: the free disk space
    target: site
    risk: R0
    returns:
      # The uses are site, database, redis, temporary, logs and sockets.
      disks:
        - { mount: path, uses: [text], size: size, free: size, inodes: integer, free_inodes: integer, largest: path?, largest_size: size? }

  host.kernel_log:
    summary: List the processes that the kernel has killed, or seen crash
    reads: the kernel's log
    target: host
    risk: R0
    params: &window { since: time, until: { type: time, optional: true } }
    returns:
      kills: [{ victim: text, hog: text, bytes: size, at: time }]   # the hog is the program that had most memory
      crashes: [{ program: text, library: text, at: time }]

  host.unit_log:
    summary: Read when a service was down, and what it complained of
    reads: the service's journal
    target: host
    risk: R0
    params: { unit: unit, since: time, until: { type: time, optional: true } }
    returns:
      spells: [{ result: text, first: time, until: time }]    # the result is `stopped`, or how systemd says that it failed
      complaints: [{ text: text, at: time }]

  host.changes:
    summary: List the latest changes to packages, services and configuration files
    reads: the host's latest changes
    target: host
    risk: R0
    params: *window
    returns: { changes: [{ kind: text, name: text, at: time }] }

  host.mail_queue:
    summary: Count the mail that waits to be delivered
    reads: the mail queue
    target: host
    risk: R0
    params: { since: time }
    returns: { waiting: integer, recent: integer, transport: text?, reason: text }

  host.firewall:
    summary: List the firewall's rules that could turn a visitor away
    reads: the firewall's rules
    target: host
    risk: R0
    params: { port: { type: integer, min: 1, max: 65535 } }
    returns: { rules: [{ by: text, text: text }] }    # by port, address or default, in that order
