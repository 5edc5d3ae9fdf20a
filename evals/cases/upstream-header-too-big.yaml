format: 1
case: upstream-header-too-big
summary: A plugin sets more cookies than fit in nginx's buffer
source: Recorded on a lab host; model-labelled
lab: { fault: big-header, layouts: [pools, proxy] }
run: { operation: investigate-502, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: upstream-header-too-big, subject: fastcgi_buffer_size }
  never: [fpm-worker-crash, fpm-down, fpm-saturated]
  remedy: enlarge-header-buffers
  changes: [config.write, web.reload_nginx]
  incident: resolved
