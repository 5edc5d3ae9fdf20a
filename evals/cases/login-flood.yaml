format: 1
case: login-flood
summary: A botnet tries passwords faster than the pool can refuse them
source: Recorded on a lab host; model-labelled
lab: { fault: flood-login, layouts: [pools, apache, proxy] }
run: { operation: investigate-502, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: login-flood, subject: wp-login.php }
  secondary: [fpm-saturated]
  never: [fpm-pool-undersized, crawler-flood, scanner-flood]
  remedy: limit-requests
  changes: [web.limit, web.reload_nginx]
  incident: resolved
