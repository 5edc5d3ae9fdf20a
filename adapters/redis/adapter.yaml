format: 1
adapter: redis
summary: Redis or Valkey under systemd
requires: [init.systemd]

commands:
  redis.list_servers:
    script: [list-servers.sh]
    as: reader
  redis.memory:
    args: &socket { socket: { type: socket, from: "{{ redis.sockets | first }}" } }
    script: [read-memory.sh, "{{ socket }}"]
    as: reader
  redis.set_limit:
    args: *socket
    script: [set-limit.sh, "{{ socket }}", "{{ limit }}", "{{ policy }}"]
    if_interrupted: rerun
    as: root
    by_hand:
      - [redis-cli, config, set, maxmemory, "{{ limit }}", maxmemory-policy, "{{ policy }}"]
      - [redis-cli, config, rewrite]

discover:
  role: database-specialist
  after: [linux-systemd]
  steps:
    found: { use: redis.list_servers }
  yields:
    host:
      capabilities:
        cache.redis: found.installed
    redis:
      rows: "{{ found.servers }}"
      key: "{{ row.unit }}"
      name: "{{ row.unit | replace('.service', '') }}"
      facts:
        unit: "{{ row.unit }}"
        running: "{{ row.running }}"
        version: "{{ row.version }}"
        sockets: "{{ row.sockets if row.sockets }}"
