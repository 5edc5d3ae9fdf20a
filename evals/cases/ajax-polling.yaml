format: 1
case: ajax-polling
summary: Open tabs poll faster than the pool can answer
source: Recorded on a lab host; model-labelled
lab: { fault: flood-ajax, layouts: [pools, apache, proxy] }
run: { operation: investigate-504, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: ajax-polling, subject: admin-ajax.php }
  secondary: [fpm-saturated]
  never: [login-flood, fpm-pool-undersized, slow-plugin]
  remedy: limit-requests
  changes: [web.limit, web.reload_nginx]
  incident: resolved
