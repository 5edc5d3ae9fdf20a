format: 1
operation: limit-redis
summary: Give Redis a memory limit, and let it evict the keys that are used least
target: redis
risk: R2
role: database-specialist
requires: [privilege.config_write]
params:
  memory_share: { type: number, default: 0.1, min: 0.01, max: 0.8, summary: Its share of the host's memory }
discover: [wordpress-wpcli]
steps:
  old: { use: redis.memory }
change:
  say: Have {{ redis.name }} keep to {{ [old.limit, (host.memory * memory_share) | int] | max | size }}, by evicting the keys that are used least.
  diff:
    - file: The configuration of {{ redis.name }}
      before: maxmemory {{ old.limit }}, maxmemory-policy {{ old.policy }}
      after: maxmemory {{ [old.limit, (host.memory * memory_share) | int] | max }}, maxmemory-policy allkeys-lru
  cautions:
    - say: Any key may be evicted, and no undo brings it back. Make sure that nothing keeps sessions or queues here.
  do:
    - { use: redis.set_limit, with: { limit: "{{ [old.limit, (host.memory * memory_share) | int] | max }}", policy: allkeys-lru } }
  validate:
    - { use: inspect-redis-memory, only: [redis.no-limit] }
    - use: validate-site
      when: services.site | selectattr("redis_server", "defined") | selectattr("redis_server", "in", redis.sockets) | length > 0
  undo:
    - { use: redis.set_limit, with: { limit: "{{ old.limit }}", policy: "{{ old.policy }}" } }
