format: 1
case: unlisted-core-file
summary: A virus scanner took away one of WordPress's own files
source: Recorded on a lab host; model-labelled
lab: { fault: lose-core-file, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-php-fatal, site: shop.test }
expect:
  outcome: inconclusive
  anomaly: class-wp-query.php
  never: [php-code-error, stale-auto-prepend]
