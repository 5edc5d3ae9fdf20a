format: 1
case: cached-cart
summary: nginx caches the cart like any other page
source: Recorded on a lab host; model-labelled
lab: { fault: cache-cart, layouts: [pools, proxy] }
run: { operation: woocommerce-health, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: cached-cart, subject: /cart/ }
  never: [page-cache-defeated, card-testing]
