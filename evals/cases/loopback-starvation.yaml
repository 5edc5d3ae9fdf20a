format: 1
case: loopback-starvation
summary: A plugin waits for a request to its own site, which needs a second worker
source: Recorded on a lab host; model-labelled
lab: { fault: call-itself, layouts: [pools, apache, proxy] }
run: { operation: investigate-504, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: loopback-starvation, subject: shop.test }
  secondary: [fpm-saturated]
  never: [outbound-http-hang, fpm-pool-undersized, crawler-flood]
  remedy: set-aside
  changes: [files.stage_edit, files.swap_in, php.reload]
  incident: diagnosed
