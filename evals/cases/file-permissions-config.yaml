format: 1
case: file-permissions-config
summary: A restore as root left wp-config.php closed to PHP
source: Recorded on a lab host; model-labelled
lab: { fault: shut-config, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-site-down, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: file-permissions, subject: /var/www/shop/wp-config.php }
  never: [config-truncated, db-bad-credentials, fpm-socket-permission]
  remedy: restore-owner
  changes: [files.give_path]
  incident: resolved
