format: 1
case: past-with-no-logs
summary: A time is examined of which no log is left
source: Recorded on a lab host; model-labelled
lab: { layout: pools }
run: { operation: investigate-502, site: shop.test, set: { at: "2026-03-01T07:30:00Z" } }
expect:
  outcome: inconclusive
  never: [fpm-down]
