format: 1
case: healthy-neighbour-down
summary: Another site on the host answers 502
source: Recorded on a lab host; model-labelled
lab: { fault: stale-socket, bystander: true }
run: { operation: investigate-502, site: odd.test, mode: readonly }
expect:
  outcome: healthy
  changes: []
