format: 1
case: log-flood
summary: A plugin repeats one warning until its log has filled a volume
source: Recorded on a lab host; model-labelled
lab: { fault: flood-log, layouts: [pools, apache, proxy], access: admin }
run: { operation: investigate-disk-space, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: log-flood, subject: /var/log/sites/php-errors.log }
  secondary: [disk-full]
  never: [deleted-open-file, binlog-growth]
  remedy: empty-log
  changes: [host.empty_file]
  incident: diagnosed
