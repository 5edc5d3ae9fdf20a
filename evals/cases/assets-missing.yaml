format: 1
case: assets-missing
summary: A cleaner removed the stylesheet that a page builder had generated
source: Recorded on a lab host; model-labelled
lab: { fault: lose-assets, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: investigate-site-down, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: assets-missing, subject: /wp-content/uploads/quick-gallery/post-7.css }
  never: [file-permissions, redirect-loop, stuck-maintenance]
