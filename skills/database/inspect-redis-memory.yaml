format: 1
skill: inspect-redis-memory
summary: See whether Redis can outgrow the memory
role: database-specialist
target: redis
params:
  redis_share: { type: number, default: 0.2, min: 0, max: 1, summary: The share of the memory that makes Redis large }
steps:
  store: { use: redis.memory, when: redis.running }
  load: { use: host.processes }
findings:
  redis.no-limit:
    severity: warning
    subject: { kind: server, name: "{{ redis.sockets | first }}" }
    when: store.limit == 0 and store.used >= load.memory * redis_share and store.expiring <= store.keys / 2
    say: >-
      Redis holds {{ store.used | size }}, which is {{ (store.used / load.memory) | percent }} of the memory. It has no maxmemory,
      and only {{ store.expiring }} of its {{ store.keys | count("key") }} expire.
    otherwise: Redis has a limit, or is small.
