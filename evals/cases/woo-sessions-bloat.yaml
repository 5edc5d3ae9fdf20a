format: 1
case: woo-sessions-bloat
summary: Expired sessions are never deleted
source: Recorded on a lab host; model-labelled
lab: { fault: keep-sessions, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: woocommerce-health, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: woo-sessions-bloat, subject: wp_woocommerce_sessions }
  never: [scheduler-table-bloat, orders-stuck]
  remedy: trim-shop-table
  changes: [wp.trim_table]
