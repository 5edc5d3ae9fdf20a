format: 1
case: db-lost-auto-increment
summary: An import left a table without its AUTO_INCREMENT, so only one new row fits
source: Recorded on a lab host; model-labelled
lab: { fault: lose-numbering, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk], access: admin }
run: { operation: investigate-site-down, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: db-lost-auto-increment, subject: wp_options }
  never: [db-table-crashed, disk-full]
  remedy: restore-numbering
  changes: [backup.keep_dump, db.restore_numbering]
  incident: resolved
