format: 1
case: snapshots-removed
summary: Only the old snapshot goes
source: Recorded on a lab host; model-labelled
lab: { fault: await-upkeep, access: admin }
run: { operation: remove-old-snapshots, mode: copilot }
approve: true
expect:
  remedy: remove-old-snapshots
  changes: [host.remove_snapshots]
  ending: validated
