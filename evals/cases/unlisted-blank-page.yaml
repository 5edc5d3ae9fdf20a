format: 1
case: unlisted-blank-page
summary: A plugin whose licence has lapsed ends each page without a word
source: Recorded on a lab host; model-labelled
lab: { fault: exit-early, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-site-down, site: shop.test }
expect:
  outcome: inconclusive
  anomaly: The plugin quick-gallery
  never: [php-code-error, plugin-conflict]
