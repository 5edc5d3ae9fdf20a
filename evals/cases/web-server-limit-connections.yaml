format: 1
case: web-server-limit-connections
summary: nginx allows fewer connections than its ordinary visitors need
source: Recorded on a lab host; model-labelled
lab: { fault: few-connections, layouts: [pools, apache] }
run: { operation: investigate-site-down, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: web-server-limit, subject: worker_connections }
  never: [fpm-pool-undersized, web-server-down]
