format: 1
case: io-contention
summary: An archive job packs the same files again and again, at full priority
source: Recorded on a lab host; model-labelled
lab: { fault: churn-disk, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-high-load, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: io-contention, subject: gzip }
  never: [runaway-process, bulk-import]
  remedy: lower-priority
  changes: [host.set_priority]
  incident: diagnosed
