format: 1
case: db-table-crashed
summary: A MyISAM table's index was damaged, and is not repaired by itself
source: Recorded on a lab host; model-labelled
lab: { fault: crash-table, layouts: [pools, proxy], access: admin }
run: { operation: investigate-site-down, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: db-table-crashed, subject: wp_posts }
  never: [db-lost-auto-increment, db-down]
  remedy: repair-table
  changes: [db.repair_table]
  incident: resolved
