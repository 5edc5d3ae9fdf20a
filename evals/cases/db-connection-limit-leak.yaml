format: 1
case: db-connection-limit-leak
summary: A reporting job leaks connections, until the database has none left
source: Recorded on a lab host; model-labelled
lab: { fault: hog-connections, layouts: [pools, proxy], access: admin }
run: { operation: investigate-site-down, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: db-connection-limit, subject: reports }
  never: [db-down, db-bad-credentials]
  remedy: end-idle-sessions
  changes: [db.end_idle_sessions]
  incident: diagnosed
