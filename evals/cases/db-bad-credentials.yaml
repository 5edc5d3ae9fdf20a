format: 1
case: db-bad-credentials
summary: A setting for the database in wp-config.php is no longer right
source: Recorded on a lab host; model-labelled
lab: { fault: change-password, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-site-down, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: db-bad-credentials, subject: /var/www/shop/wp-config.php }
  never: [db-down, db-connection-limit, config-truncated]
