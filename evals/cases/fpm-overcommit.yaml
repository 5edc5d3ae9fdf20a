format: 1
case: fpm-overcommit
summary: A pool allows more workers than the memory could hold
source: Recorded on a lab host; model-labelled
lab: { fault: overcommit-pool, layouts: [pools, apache, proxy] }
run: { operation: investigate-memory-pressure, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: fpm-overcommit, subject: shop }
  never: [redis-unbounded, runaway-process]
