format: 1
cause: redis-unbounded
summary: Redis grows without a limit
severity: warning
check_with: [inspect-redis-memory, inspect-memory-kills]
needs: [redis.no-limit]
supported_by: { redis.no-limit: strong }
explains_if: { oom-kill: memory.held-by-redis }
advice: >-
  Set maxmemory, with maxmemory-policy allkeys-lru if it holds only caches. A nightly flush hides the growth, and
  empties every site's cache at once.
remedies:
  - { run: limit-redis }
