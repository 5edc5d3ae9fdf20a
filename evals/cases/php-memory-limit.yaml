format: 1
case: php-memory-limit
summary: A plugin loads more than the pool's memory_limit allows
source: Recorded on a lab host; model-labelled
lab: { fault: eat-memory, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-php-fatal, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: php-memory-limit, subject: quick-gallery }
  never: [php-code-error, oom-kill]
  remedy: set-aside
  changes: [files.stage_edit, files.swap_in, wp.reset_opcache]
  incident: diagnosed
