format: 1
case: outbound-http-hang
summary: A plugin calls a licence server on each page, and that server never answers
source: Recorded on a lab host; model-labelled
lab: { fault: hang-outbound, layouts: [pools, apache, proxy] }
run: { operation: investigate-504, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: outbound-http-hang, subject: "127.0.0.9:8743" }
  secondary: [fpm-saturated]
  never: [loopback-starvation, fpm-pool-undersized, session-lock]
  remedy: set-aside
  changes: [files.stage_edit, files.swap_in, php.reload]
  incident: diagnosed
