format: 1
case: plugin-conflict
summary: Two plugins disagree about a filter's value, so each works alone
source: Recorded on a lab host; model-labelled
lab: { fault: clash-plugins, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-plugin-conflict, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: plugin-conflict, subject: map-tools and quick-gallery }
  never: [php-code-error, plugin-version-skew]
  remedy: set-aside
  changes: [files.stage_edit, files.swap_in, wp.reset_opcache]
  incident: diagnosed
