format: 1
case: binlog-growth
summary: The database keeps its binary logs for ever
source: Recorded on a lab host; model-labelled
lab: { fault: keep-binlogs, layouts: [pools, proxy], access: admin }
run: { operation: investigate-disk-space, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: binlog-growth, subject: /var/log/mysql }
  secondary: [disk-full]
  never: [log-flood, backup-archives]
  remedy: purge-binary-logs
  changes: [db.purge_binary_logs]
  incident: diagnosed
