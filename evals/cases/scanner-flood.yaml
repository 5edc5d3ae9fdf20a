format: 1
case: scanner-flood
summary: A scanner asks for files that do not exist, and WordPress answers each
source: Recorded on a lab host; model-labelled
lab: { fault: flood-scanner, layouts: [pools, proxy] }
run: { operation: investigate-502, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: scanner-flood, subject: shop.test }
  secondary: [fpm-saturated]
  never: [crawler-flood, noisy-neighbour, fpm-pool-undersized]
  remedy: limit-requests
  changes: [web.limit, web.reload_nginx]
  incident: resolved
