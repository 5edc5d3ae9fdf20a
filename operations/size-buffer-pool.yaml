format: 1
operation: size-buffer-pool
summary: Give the database the memory for its data that the host can afford
phrases: [raise buffer pool]
target: site
risk: R2
role: database-specialist
requires: [db.admin, privilege.config_write, privilege.service_restart]
params:
  memory_share: { type: number, default: 0.25, min: 0.01, max: 0.8, summary: The largest share of the host's memory to give it }
discover: [wordpress-wpcli]
steps:
  old: { use: config.read, with: { file: &file "/etc/mysql/{{ database.flavour }}.conf.d/zz-wpdoctor-memory.cnf" } }
  status: { use: db.status }
  memory: { use: host.memory }
  found: { use: service.test, with: &unit { unit: "{{ database.unit }}" } }
  size:
    use: db.size_pool
    with: { data: "{{ status.data }}", most: "{{ (host.memory * memory_share) | int }}" }
change:
  say: >-
    Raise innodb_buffer_pool_size from {{ status.buffer_pool | size }} to {{ size.bytes | size }}, and restart {{ database.unit }}.
    Every site that uses it fails until it is back.
  diff:
    - file: *file
      after: &line innodb_buffer_pool_size = {{ size.bytes }}
  lock: [host]
  preconditions:
    - that: old.has_folder
      else: This host has no /etc/mysql/{{ database.flavour }}.conf.d. Set innodb_buffer_pool_size = {{ size.bytes }} by hand.
    - that: size.bytes > status.buffer_pool
      else: The pool already has room for the data, or {{ memory_share | percent }} of the host's memory.
    - that: memory.available > (size.bytes - status.buffer_pool) * 1.5
      else: Only {{ memory.available | size }} of memory is available, which would leave too little for PHP.
    - that: found.ok and not found.masked
      else: "{{ database.unit }} would not start again, because it is masked or its configuration fails its own test."
  do:
    - { use: config.write, with: { file: *file, lines: ["[mysqld]", *line] } }
    - { use: service.restart, with: *unit }
  validate:
    - { use: validate-site }
    - { use: inspect-db-memory, only: [db.pool-too-small] }
  undo:
    - { use: config.write, with: { file: *file, lines: "{{ old.lines }}" } }
    - { use: service.restart, with: *unit }
  fingerprint: [{ use: config.read, with: { file: *file } }]
