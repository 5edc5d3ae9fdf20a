format: 1
case: fpm-reload-drops
summary: A deploy job reloads PHP-FPM again and again, with no grace period
source: Recorded on a lab host; model-labelled
lab: { fault: reload-often, layouts: [pools, apache, proxy] }
run: { operation: investigate-502, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: fpm-reload-drops, subject: process_control_timeout }
  never: [fpm-worker-crash, fpm-saturated]
  remedy: set-pool-options
  changes: [php.save_file, php.set_options, php.reload]
  incident: resolved
