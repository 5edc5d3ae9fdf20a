format: 1
case: unsupported-web-server
summary: The site is served by lighttpd, whose logs are not read
source: Recorded on a lab host; model-labelled
lab: { layout: unsupported }
run: { operation: investigate-site-down, site: shop.test }
expect:
  outcome: inconclusive
  never: [web-server-down]
