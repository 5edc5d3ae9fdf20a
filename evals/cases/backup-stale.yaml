format: 1
case: backup-stale
summary: The backup job last ran days ago, though a neighbour's runs
source: Recorded on a lab host; model-labelled
lab: { fault: skip-backups, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: backup-check, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: backup-stale, subject: shop.test }
  never: [backup-incomplete]
  remedy: backup-site
  changes: [backup.make]
