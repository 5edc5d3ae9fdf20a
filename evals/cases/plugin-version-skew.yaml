format: 1
case: plugin-version-skew
summary: A plugin's update dropped a class that its add-on uses, halfway down the page
source: Recorded on a lab host; model-labelled
lab: { fault: skew-versions, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-plugin-conflict, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: plugin-version-skew, subject: quick-gallery-pro }
  never: [php-code-error, plugin-conflict, assets-missing]
  remedy: set-aside
  changes: [files.stage_edit, files.swap_in, wp.reset_opcache]
  incident: diagnosed
