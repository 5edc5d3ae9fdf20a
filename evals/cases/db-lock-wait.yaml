format: 1
case: db-lock-wait
summary: A forgotten session holds a lock on the options, which every request reads
source: Recorded on a lab host; model-labelled
lab: { fault: hold-lock, layouts: [pools, apache, proxy], access: admin }
run: { operation: investigate-504, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: db-lock-wait, subject: wp_options }
  secondary: [fpm-saturated]
  never: [db-slow-query, session-lock, fpm-pool-undersized, db-table-crashed]
  remedy: end-blocking-session
  changes: [db.end_session]
  incident: resolved
