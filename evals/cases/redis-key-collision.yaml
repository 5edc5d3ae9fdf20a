format: 1
case: redis-key-collision
summary: Two sites keep their object caches under the same keys, so one shows the other's pages
source: Recorded on a lab host; model-labelled
lab: { fault: share-redis }
run: { operation: investigate-site-down, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: redis-key-collision, subject: odd.test }
  never: [redirect-loop, redis-unreachable]
  remedy: set-aside
  changes: [files.stage_edit, files.swap_in, wp.reset_opcache]
  incident: diagnosed
