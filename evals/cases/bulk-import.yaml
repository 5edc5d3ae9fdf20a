format: 1
case: bulk-import
summary: An import script keeps the database busy
source: Recorded on a lab host; model-labelled
lab: { fault: run-import, layouts: [pools, apache, proxy] }
run: { operation: investigate-high-load, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: bulk-import, subject: import-products.php }
  never: [runaway-process, db-slow-query, cron-overlap]
