format: 1
case: php-code-error-beside-autoload
summary: A plugin fails, on a site whose autoloaded options are bloated too
source: Recorded on a lab host; model-labelled
lab: { fault: error-and-autoload, layouts: [pools, apache, proxy] }
run: { operation: wordpress-health, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: php-code-error, subject: quick-gallery }
  unrelated: [autoload-bloat]
  never: [autoload-bloat]
  remedy: set-aside
