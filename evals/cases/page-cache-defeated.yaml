format: 1
case: page-cache-defeated
summary: A plugin starts a session for every visitor, so nginx caches nothing
source: Recorded on a lab host; model-labelled
lab: { fault: start-session, layouts: [pools, proxy] }
run: { operation: investigate-slow-wordpress, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: page-cache-defeated, subject: PHPSESSID }
  never: [session-lock, cached-cart, slow-plugin]
