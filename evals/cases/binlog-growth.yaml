format: 1
case: binlog-growth
summary: The database keeps its binary logs for ever
source: Recorded on a lab host; model-labelled
lab: { fault: keep-binlogs, layouts: [pools, proxy] }
run: { operation: investigate-disk-space, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: binlog-growth, subject: /var/log/mysql }
  secondary: [disk-full]
  never: [log-flood, backup-archives]
