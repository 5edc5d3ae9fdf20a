format: 1
case: healthy
summary: Nothing is wrong
source: Recorded on a lab host; model-labelled
lab: {}
run: { operation: investigate-502, site: shop.test, mode: readonly }
expect:
  outcome: healthy
  changes: []
