format: 1
case: php-code-error
summary: A plugin's update calls a function that does not exist
source: Recorded on a lab host; model-labelled
lab: { fault: plugin-error, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-php-fatal, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: php-code-error, subject: quick-gallery }
  never: [plugin-conflict, plugin-version-skew, php-extension-missing, stale-opcache, php-parse-error]
  remedy: set-aside
  changes: [files.stage_edit, files.swap_in, wp.reset_opcache]
  incident: diagnosed
