format: 1
case: db-down-stopped
summary: Somebody stopped the database server
source: Recorded on a lab host; model-labelled
lab: { fault: stop-database, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-php-fatal, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: db-down, subject: mariadb.service }
  never: [db-bad-credentials, oom-kill, disk-full, db-connection-limit]
  remedy: restart-service
  changes: [service.keep_state, service.restart]
  incident: resolved
