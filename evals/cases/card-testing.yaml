format: 1
case: card-testing
summary: A robot places small orders with stolen cards
source: Recorded on a lab host; model-labelled
lab: { fault: test-cards, layouts: [pools, apache, proxy, wordops, hestiacp, cloudpanel, plesk] }
run: { operation: woocommerce-health, site: shop.test, mode: copilot }
approve: true
expect:
  outcome: diagnosed
  primary: { cause: card-testing, subject: stripe }
  never: [orders-stuck, login-flood]
  remedy: limit-requests
  changes: [web.limit, web.reload_nginx]
