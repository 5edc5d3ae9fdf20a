format: 1
case: stuck-maintenance
summary: An update died, and left its .maintenance file
source: Recorded on a lab host; model-labelled
lab: { fault: leave-maintenance, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-502, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: stuck-maintenance, subject: /var/www/shop/.maintenance }
  never: [fpm-down, db-down]
  remedy: set-aside
  changes: [files.stage_edit, files.swap_in, wp.reset_opcache]
  incident: resolved
