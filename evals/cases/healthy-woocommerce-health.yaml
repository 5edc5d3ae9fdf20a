format: 1
case: healthy-woocommerce-health
summary: A host that is looked after
source: Recorded on a lab host; model-labelled
lab: { fault: look-after, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: woocommerce-health, site: shop.test }
expect:
  outcome: healthy
