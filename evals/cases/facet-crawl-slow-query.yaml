format: 1
case: facet-crawl-slow-query
summary: A crawl of a filter sets off a query that scans a large table, and the scans hold the workers
source: Recorded on a lab host; model-labelled
lab: { fault: crawl-slow-query }
run: { operation: investigate-slow-mysql, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: facet-crawl, subject: min_price }
  secondary: [db-slow-query, fpm-saturated]
  never: [fpm-pool-undersized, db-lock-wait]
  remedy: limit-requests
  changes: [web.limit, web.reload_nginx]
  incident: resolved
