format: 1
case: slow-plugin
summary: One callback takes most of each page's time
source: Recorded on a lab host; model-labelled
lab: { fault: slow-hook, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-slow-wordpress, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: slow-plugin, subject: quick-gallery }
  never: [autoload-bloat, db-slow-query, outbound-http-hang, page-cache-defeated]
