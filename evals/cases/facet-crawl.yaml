format: 1
case: facet-crawl
summary: Many addresses crawl the filters of a shop, each with one request
source: Recorded on a lab host; model-labelled
lab: { fault: flood-facets, layouts: [pools, proxy] }
run: { operation: investigate-php-fpm-saturation, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: facet-crawl, subject: "filter_*" }
  secondary: [fpm-saturated]
  never: [crawler-flood, fpm-pool-undersized, db-slow-query]
  remedy: limit-requests
  changes: [web.limit, web.reload_nginx]
  incident: resolved
