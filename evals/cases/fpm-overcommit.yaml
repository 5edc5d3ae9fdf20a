format: 1
case: fpm-overcommit
summary: A pool allows more workers than the memory could hold
source: Recorded on a lab host; model-labelled
lab: { fault: overcommit-pool, layouts: [pools, apache, proxy] }
run: { operation: investigate-memory-pressure, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: fpm-overcommit, subject: shop }
  never: [redis-unbounded, runaway-process]
  remedy: set-pool-options
  changes: [php.save_file, php.set_options, php.reload]
  incident: resolved
