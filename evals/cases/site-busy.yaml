format: 1
case: site-busy
summary: One site's visitors ask for a page that takes much CPU
source: Recorded on a lab host; model-labelled
lab: { fault: busy-site, layouts: [pools, apache, proxy] }
run: { operation: investigate-high-load, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: site-busy, subject: shop.test }
  never: [runaway-process, crawler-flood, ajax-polling]
