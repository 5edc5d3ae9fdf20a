format: 1
case: php-time-limit
summary: A plugin loops until PHP's time limit ends it
source: Recorded on a lab host; model-labelled
lab: { fault: endless-loop, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-504, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: php-time-limit, subject: quick-gallery }
  never: [php-code-error, fpm-terminate-timeout]
  remedy: set-aside
  changes: [files.stage_edit, files.swap_in, wp.reset_opcache]
  incident: diagnosed
