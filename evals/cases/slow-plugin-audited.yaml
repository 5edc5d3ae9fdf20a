format: 1
case: slow-plugin-audited
summary: One callback takes most of each page's time
source: Recorded on a lab host; model-labelled
lab: { fault: slow-hook, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: wordpress-performance-audit, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: slow-plugin, subject: quick-gallery }
  findings: [perf.part, perf.saving]
  never: [opcache-off-or-full]
