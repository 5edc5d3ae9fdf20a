format: 1
case: cron-overlap
summary: An event outlasts the interval of a runner that takes no lock
source: Recorded on a lab host; model-labelled
lab: { fault: overlap-cron, layouts: [pools, apache, proxy] }
run: { operation: investigate-high-load, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: cron-overlap, subject: shop.test }
  never: [runaway-process, cron-no-runner]
