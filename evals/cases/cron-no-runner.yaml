format: 1
case: cron-no-runner
summary: WP-Cron is off, and nothing else runs the events
source: Recorded on a lab host; model-labelled
lab: { fault: miss-events, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-wp-cron, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: cron-no-runner, subject: shop.test }
  never: [cron-loopback-blocked, cron-overlap, scheduler-backlog]
  remedy: add-cron-runner
  changes: [wp.set_runner]
  incident: resolved
