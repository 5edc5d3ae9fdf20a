format: 1
case: scheduler-table-bloat
summary: Finished actions outlive their retention
source: Recorded on a lab host; model-labelled
lab: { fault: keep-actions, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: woocommerce-health, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: scheduler-table-bloat, subject: wp_actionscheduler_actions }
  never: [scheduler-backlog, woo-sessions-bloat]
  remedy: trim-shop-table
  changes: [wp.trim_table]
