format: 1
cause: redis-rejects-writes
summary: Redis refuses writes
severity: critical
explains_if:
  http.error-page: php.cache-at-fault
  http.broken-page: php.cache-at-fault
  http.server-errors: php.cache-at-fault
check_with: [inspect-redis, inspect-php-failure]
needs: [redis.refuses-writes]
supported_by: { redis.refuses-writes: strong }
advice: >-
  For a full Redis, set maxmemory-policy to allkeys-lru. For one that can't save, free its disk. A flush alone only
  lasts until it fills again, and may empty other sites' data.
remedies:
  - { run: limit-redis, when: subject.reply == "OOM" }
