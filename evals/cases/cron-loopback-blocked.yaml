format: 1
case: cron-loopback-blocked
summary: WP-Cron is on, but the site's requests to itself are turned away
source: Recorded on a lab host; model-labelled
lab: { fault: block-loopback, layouts: [pools, proxy] }
run: { operation: investigate-wp-cron, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: cron-loopback-blocked, subject: shop.test }
  never: [cron-no-runner, loopback-starvation]
