format: 1
case: healthy-wordpress-health
summary: A host that is looked after
source: Recorded on a lab host; model-labelled
lab: { fault: look-after, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: wordpress-health, site: shop.test }
expect:
  outcome: healthy
