format: 1
case: redis-unbounded
summary: Redis has no limit, and its keys never expire
source: Recorded on a lab host; model-labelled
staged: The host is shown a /proc/meminfo of 800 MB, so that the machine's own is spared
lab: { fault: grow-redis }
run: { operation: investigate-memory-pressure, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: redis-unbounded, subject: "127.0.0.1:6379" }
  never: [fpm-overcommit, redis-rejects-writes]
  remedy: limit-redis
  changes: [redis.set_limit]
  incident: resolved
