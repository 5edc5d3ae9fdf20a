format: 1
case: plugin-version-skew
summary: A plugin's update dropped a class that its add-on uses, halfway down the page
source: Recorded on a lab host; model-labelled
lab: { fault: skew-versions, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-plugin-conflict, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: plugin-version-skew, subject: quick-gallery-pro }
  never: [php-code-error, plugin-conflict, assets-missing]
