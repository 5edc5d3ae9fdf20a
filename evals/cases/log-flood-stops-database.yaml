format: 1
case: log-flood-stops-database
summary: A plugin's log has filled the database's volume, and the server can't start
source: Recorded on a lab host; model-labelled
lab: { fault: flood-database-disk, layouts: [pools, proxy], access: admin }
run: { operation: investigate-502, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: log-flood, subject: /var/lib/mysql/php.log }
  secondary: [disk-full, db-down]
  never: [db-bad-credentials, oom-kill]
  remedy: empty-log
