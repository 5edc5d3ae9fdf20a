format: 1
case: orders-stuck
summary: Since a gateway's update, its orders stay pending
source: Recorded on a lab host; model-labelled
lab: { fault: strand-orders, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: woocommerce-health, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: orders-stuck, subject: stripe }
  never: [card-testing, scheduler-backlog]
