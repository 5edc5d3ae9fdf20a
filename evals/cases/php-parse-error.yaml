format: 1
case: php-parse-error
summary: Somebody edited a plugin by hand, and left out a bracket
source: Recorded on a lab host; model-labelled
lab: { fault: syntax-error, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-site-down, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: php-parse-error, subject: /var/www/shop/wp-content/plugins/quick-gallery/quick-gallery.php }
  never: [php-code-error, config-truncated, stale-auto-prepend]
  remedy: set-aside
  changes: [files.stage_edit, files.swap_in, wp.reset_opcache]
  incident: diagnosed
