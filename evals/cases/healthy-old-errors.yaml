format: 1
case: healthy-old-errors
summary: Yesterday's outage is still in the logs
source: Recorded on a lab host; model-labelled
lab: { fault: old-errors }
run: { operation: investigate-502, site: shop.test, mode: readonly }
expect:
  outcome: healthy
  changes: []
