format: 1
case: scheduler-backlog
summary: A plugin queues actions faster than they run
source: Recorded on a lab host; model-labelled
lab: { fault: queue-actions, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: woocommerce-health, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: scheduler-backlog, subject: quick_gallery_push }
  never: [scheduler-table-bloat, cron-no-runner]
