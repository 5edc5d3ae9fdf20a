format: 1
case: runaway-process
summary: A forgotten script spins on a CPU
source: Recorded on a lab host; model-labelled
lab: { fault: spin-process, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-high-load, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: runaway-process, subject: feed-indexer }
  never: [suspicious-process, io-contention, cron-overlap, site-busy]
  remedy: lower-priority
  changes: [host.set_priority]
  incident: diagnosed
