format: 1
case: redis-rejects-writes
summary: Redis has reached its memory limit, and may evict nothing
source: Recorded on a lab host; model-labelled
lab: { fault: fill-redis }
run: { operation: investigate-site-down, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: redis-rejects-writes, subject: "127.0.0.1:6379" }
  never: [redis-unreachable, php-code-error, php-memory-limit]
  remedy: limit-redis
  changes: [redis.set_limit]
  incident: resolved
