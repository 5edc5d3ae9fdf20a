format: 1
cause: orders-stuck
summary: Orders are left pending
severity: critical
check_with: [inspect-shop]
needs: [woo.orders-pending]
supported_by: { woo.orders-pending: strong }
advice: >-
  Check that the webhooks of {{ subject.name }} reach the site, and revert its last update if the time fits. Mark no
  order paid until the gateway confirms it.
