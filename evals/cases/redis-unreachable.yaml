format: 1
case: redis-unreachable
summary: Redis has stopped, and the object cache's drop-in throws
source: Recorded on a lab host; model-labelled
lab: { fault: stop-redis }
run: { operation: investigate-php-fatal, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: redis-unreachable, subject: "127.0.0.1:6379" }
  never: [php-code-error, redis-rejects-writes, db-down]
  remedy: restart-service
  changes: [service.keep_state, service.restart]
  incident: resolved
