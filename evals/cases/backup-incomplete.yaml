format: 1
case: backup-incomplete
summary: The newest dump is cut short or lacks a table, and still passes `gzip -t`
source: Recorded on a lab host; model-labelled
lab: { fault: spoil-backup, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: backup-check, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: backup-incomplete, subject: /var/backups/db/shop-100.sql.gz }
  never: [backup-stale, backup-archives]
  remedy: backup-site
  changes: [backup.make]
