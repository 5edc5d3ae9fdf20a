format: 1
case: slow-plugin-beside-autoload
summary: A callback is slow, on a site whose autoloaded options are bloated too
source: Recorded on a lab host; model-labelled
lab: { fault: hook-and-autoload, layouts: [pools, apache, proxy] }
run: { operation: investigate-slow-wordpress, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: slow-plugin, subject: quick-gallery }
  unrelated: [autoload-bloat]
  never: [autoload-bloat]
