format: 1
case: stale-opcache
summary: A broken release was replaced, but OPcache does not look at the disk
source: Recorded on a lab host; model-labelled
lab: { fault: stale-code, layouts: [pools, apache, proxy] }
run: { operation: investigate-site-down, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: stale-opcache, subject: opcache.validate_timestamps }
  never: [php-code-error, redis-unreachable]
  remedy: cache-purge
  changes: [wp.reset_opcache]
  incident: resolved
