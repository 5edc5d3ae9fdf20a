format: 1
cause: cached-cart
summary: A cache serves customers' private pages
severity: critical
check_with: [inspect-shop]
needs: [woo.private-page-cached]
supported_by: { woo.private-page-cached: strong }
advice: >-
  Have the cache bypass the cart, the checkout, the account and WooCommerce's cookies, and then purge it. Treat it as
  a leak of personal data.
