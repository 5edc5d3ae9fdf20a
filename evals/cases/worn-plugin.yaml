format: 1
case: worn-plugin
summary: A plugin takes most of a page's time, and the page is still quick
source: Recorded on a lab host; model-labelled
lab: { fault: wear-a-little }
run: { operation: wordpress-performance-audit, site: shop.test }
expect:
  outcome: healthy
