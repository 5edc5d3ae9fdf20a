format: 1
case: unlisted-table-prefix
summary: The table prefix in wp-config.php was changed
source: Recorded on a lab host; model-labelled
lab: { fault: wrong-prefix, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-site-down, site: shop.test }
expect:
  outcome: inconclusive
  anomaly: new_options
  never: [db-table-crashed, config-truncated, db-bad-credentials]
