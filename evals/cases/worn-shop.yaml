format: 1
case: worn-shop
summary: A few failed and pending orders, and a hundred expired sessions
source: Recorded on a lab host; model-labelled
lab: { fault: wear-a-little }
run: { operation: woocommerce-health, site: shop.test }
expect:
  outcome: healthy
