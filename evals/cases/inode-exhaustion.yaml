format: 1
case: inode-exhaustion
summary: Session files are never cleaned up, and their volume has no inode left
source: Recorded on a lab host; model-labelled
lab: { fault: use-up-inodes, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk], access: admin }
run: { operation: investigate-disk-space, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: inode-exhaustion, subject: /var/lib/php/sessions }
  secondary: [disk-full]
  never: [temp-file-leak, cache-fills-disk]
  remedy: expire-temporary-files
  changes: [host.expire_files]
  incident: diagnosed
