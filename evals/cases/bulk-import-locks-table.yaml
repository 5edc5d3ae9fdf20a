format: 1
case: bulk-import-locks-table
summary: An import keeps the options locked while it works, and the workers queue behind it
source: Recorded on a lab host; model-labelled
lab: { fault: lock-by-import, layouts: [pools, apache, proxy] }
run: { operation: investigate-504, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: bulk-import, subject: import-feed.php }
  secondary: [db-lock-wait, fpm-saturated]
  never: [runaway-process]
