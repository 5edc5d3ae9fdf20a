format: 1
case: suspicious-process
summary: A site's user runs a busy program from a temporary folder, and may have deleted its file
source: Recorded on a lab host; model-labelled
lab: { fault: hide-miner, layouts: [pools, apache, proxy] }
run: { operation: investigate-high-load, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: suspicious-process, subject: kworkerd }
  secondary: [runaway-process]
  never: [bulk-import, io-contention]
  remedy: keep-evidence
  changes: [files.keep_evidence]
  incident: diagnosed
