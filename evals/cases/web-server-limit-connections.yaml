format: 1
case: web-server-limit-connections
summary: nginx allows fewer connections than its ordinary visitors need
source: Recorded on a lab host; model-labelled
lab: { fault: few-connections, layouts: [pools, apache] }
run: { operation: investigate-site-down, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: web-server-limit, subject: worker_connections }
  never: [fpm-pool-undersized, web-server-down]
  remedy: raise-nginx-limits
  changes: [web.save_limits, web.set_limits, web.reload_nginx]
  incident: resolved
