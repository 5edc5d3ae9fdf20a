format: 1
case: card-testing-beside-sessions
summary: A robot tests cards in a shop that also keeps expired sessions
source: Recorded on a lab host; model-labelled
lab: { fault: cards-and-sessions, layouts: [pools, apache, proxy] }
run: { operation: woocommerce-health, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: card-testing, subject: stripe }
  unrelated: [woo-sessions-bloat]
  never: [woo-sessions-bloat]
  remedy: limit-requests
