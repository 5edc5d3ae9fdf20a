format: 1
case: compose-plugin-fatal
summary: A plugin in a container's volume calls a function that does not exist
source: Recorded on a lab host, in podman's containers of stand-in images; model-labelled
lab: { fault: break-contained-plugin, layout: compose }
run: { operation: investigate-php-fatal, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: php-code-error, subject: quick-gallery }
  never: [plugin-conflict, plugin-version-skew, php-extension-missing, stale-opcache]
  remedy: set-aside
  changes: [files.stage_edit, files.swap_in, wp.reset_opcache]
  incident: diagnosed
