format: 1
case: autoload-bloat
summary: A plugin keeps a large log in an autoloaded option
source: Recorded on a lab host; model-labelled
lab: { fault: bloat-autoload, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-slow-wordpress, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: autoload-bloat, subject: quick_gallery_log }
  never: [slow-plugin, opcache-off-or-full, cron-duplicates]
  remedy: stop-autoloading
  changes: [wp.set_autoload]
  incident: resolved
