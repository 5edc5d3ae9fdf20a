format: 1
case: cron-duplicates
summary: A plugin schedules its event again on every request
source: Recorded on a lab host; model-labelled
lab: { fault: repeat-event, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-wp-cron, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: cron-duplicates, subject: quick_gallery_sync }
  never: [cron-no-runner, scheduler-backlog]
  remedy: thin-cron-events
  changes: [backup.keep_dump, wp.thin_events]
  incident: resolved
