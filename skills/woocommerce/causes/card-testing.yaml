format: 1
cause: card-testing
summary: Somebody tests stolen cards at the checkout
severity: critical
check_with: [inspect-shop, inspect-traffic]
needs: [woo.small-failures]
supported_by: { woo.small-failures: strong, traffic.checkouts: moderate }
advice: >-
  Limit the rate of POSTs to the checkout's routes, and tell {{ subject.name }}. Blocking all of /wp-json/ breaks the
  shop and the editor.
remedies:
  - { run: limit-requests, with: { kind: checkout, per_minute: 6 } }
