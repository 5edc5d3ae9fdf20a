format: 1
case: deleted-open-file
summary: Somebody deleted a large log that its writer still has open
source: Recorded on a lab host; model-labelled
lab: { fault: delete-open-log, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk], access: admin }
run: { operation: investigate-disk-space, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: deleted-open-file, subject: /var/log/jobs/worker.log }
  secondary: [disk-full]
  never: [log-flood, inode-exhaustion]
  remedy: empty-log
  changes: [host.empty_file]
  incident: diagnosed
