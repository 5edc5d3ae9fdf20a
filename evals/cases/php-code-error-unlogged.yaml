format: 1
case: php-code-error-unlogged
summary: A plugin throws, and PHP logs nothing
source: Recorded on a lab host; model-labelled
lab: { fault: unlogged-error, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-502, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: php-code-error, subject: quick-gallery }
  never: [db-down, htaccess-error, php-memory-limit]
  remedy: set-aside
