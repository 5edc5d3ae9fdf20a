format: 1
case: runaway-process-beside-overcommit
summary: A script spins on a host whose pools are too large as well
source: Recorded on a lab host; model-labelled
lab: { fault: spin-and-overcommit, layouts: [pools, apache, proxy] }
run: { operation: host-health, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: runaway-process, subject: feed-indexer }
  unrelated: [fpm-overcommit]
  never: [fpm-overcommit]
  remedy: lower-priority
