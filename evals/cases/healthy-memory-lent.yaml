format: 1
case: healthy-memory-lent
summary: Little memory is free, and plenty is available
source: Recorded on a lab host; model-labelled
staged: The host's memory figures are written by hand, since lab hosts share the machine's
lab: { fault: lend-memory, layouts: [pools, proxy] }
run: { operation: investigate-memory-pressure, site: shop.test }
expect:
  outcome: healthy
  never: [fpm-overcommit, runaway-process, redis-unbounded]
