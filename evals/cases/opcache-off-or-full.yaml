format: 1
case: opcache-off-or-full
summary: OPcache is off or too small for PHP-FPM, whatever the command line has
source: Recorded on a lab host; model-labelled
lab: { fault: starve-opcache, layouts: [pools, apache, proxy] }
run: { operation: investigate-slow-wordpress, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: opcache-off-or-full, subject: opcache.enable }
  never: [stale-opcache, autoload-bloat]
  remedy: set-php-option
  changes: [config.write, php.reload]
  incident: resolved
