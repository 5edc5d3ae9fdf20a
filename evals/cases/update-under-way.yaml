format: 1
case: update-under-way
summary: The site is in maintenance, since an update is being made
source: Recorded on a lab host; model-labelled
lab: { fault: run-update }
run: { operation: investigate-site-down, site: shop.test }
expect:
  outcome: inconclusive
  never: [stuck-maintenance]
  findings: [wp.updating]
