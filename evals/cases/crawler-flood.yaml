format: 1
case: crawler-flood
summary: One crawler reads the archive faster than the pool can serve it
source: Recorded on a lab host; model-labelled
lab: { fault: flood-crawler, layouts: [pools, apache, proxy] }
run: { operation: investigate-504, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: crawler-flood, subject: GreedyBot }
  secondary: [fpm-saturated]
  never: [facet-crawl, login-flood, fpm-pool-undersized]
  remedy: limit-requests
  changes: [web.limit, web.reload_nginx]
  incident: resolved
