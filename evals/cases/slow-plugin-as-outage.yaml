format: 1
case: slow-plugin-as-outage
summary: A plugin makes each page take six seconds
source: Recorded on a lab host; model-labelled
lab: { fault: stall-hook }
run: { operation: investigate-site-down, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: slow-plugin, subject: quick-gallery }
  findings: [http.slow]
