format: 1
case: temp-file-leak
summary: A plugin leaves its temporary files behind
source: Recorded on a lab host; model-labelled
lab: { fault: leak-temporary, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk], access: admin }
run: { operation: investigate-disk-space, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: temp-file-leak, subject: /var/tmp }
  secondary: [disk-full]
  never: [backup-archives, inode-exhaustion]
  remedy: expire-temporary-files
  changes: [host.expire_files]
  incident: diagnosed
