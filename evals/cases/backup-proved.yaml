format: 1
case: backup-proved
summary: The newest dump loads
source: Recorded on a lab host; model-labelled
lab: { fault: await-upkeep, access: admin }
run: { operation: prove-backup, mode: copilot, site: shop.test }
approve: true
expect:
  remedy: prove-backup
  changes: [backup.prove]
  ending: validated
