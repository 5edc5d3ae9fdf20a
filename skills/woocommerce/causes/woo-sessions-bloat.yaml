format: 1
cause: woo-sessions-bloat
summary: Expired sessions are never cleaned up
severity: warning
check_with: [inspect-shop]
needs: [woo.expired-sessions]
supported_by: { woo.expired-sessions: strong }
advice: >-
  Delete the expired rows of {{ subject.name }} in batches, and schedule woocommerce_cleanup_sessions again. Clearing
  the table empties live carts.
remedies:
  - { run: trim-shop-table, with: { spent: sessions, days: 1 } }
