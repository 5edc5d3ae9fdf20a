format: 1
case: session-lock
summary: A plugin opens one session for every visitor, and keeps it through slow work
source: Recorded on a lab host; model-labelled
lab: { fault: share-session, layouts: [pools, apache, proxy] }
run: { operation: investigate-php-fpm-saturation, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: session-lock, subject: shop.test }
  secondary: [fpm-saturated]
  never: [db-lock-wait, outbound-http-hang, fpm-pool-undersized]
  remedy: set-aside
  changes: [files.stage_edit, files.swap_in, php.reload]
  incident: diagnosed
