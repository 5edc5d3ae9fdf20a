format: 1
skill: inspect-shop
summary: Look at the shop's sessions, orders and private pages
role: woocommerce-specialist
target: site
params:
  recent_orders: { type: duration, default: 6h, summary: The time whose orders are compared with those before }
  small_order: { type: integer, default: 20, min: 0, summary: The total up to which an order is small }
  min_orders: { type: integer, default: 10, min: 1, summary: The failed or pending orders that make a pattern }
  expired_sessions: { type: integer, default: 2000, min: 1, summary: The expired sessions that make bloat }
steps:
  shop: { use: woo.shop, with: { recent: "{{ recent_orders }}", small: "{{ small_order }}" } }
  again: { use: http.revisit, with: { pages: "{{ shop.pages }}" } }
  changes:
    use: wp.changes
    with: { since: "{{ run.now - recent_orders * 4 }}" }
    when: shop.gateways | selectattr("pending", "ge", min_orders) | length > 0
findings:
  woo.expired-sessions:
    severity: warning
    rows: "{{ shop.sessions }}"
    where: row.expired >= expired_sessions and row.expired * 2 > row.rows
    subject: { kind: table, name: "{{ row.table }}" }
    say: "{{ row.expired }} of {{ 'the first ' if row.rows >= row.sample else '' }}{{ row.rows }} sessions in {{ row.table }} expired over a day ago."
    otherwise: Expired sessions do not pile up.

  woo.private-page-cached:
    severity: critical
    rows: "{{ again.pages }}"
    where: row.status == 200 and row.cache == "hit"
    subject: { kind: url, name: "{{ (again.pages | selectattr('cache', 'eq', 'hit') | first).path }}" }
    say: "A page cache answers for {{ rows | map(attribute='path') | join(' and ') }}, so one customer can be shown another's."
    otherwise: No cache is seen to answer for the cart, the checkout or the account.

  woo.small-failures:
    severity: critical
    rows: "{{ shop.gateways }}"
    where: row.failed_small >= min_orders and row.failed_small * 2 > row.orders
    subject: &gateway { kind: gateway, name: "{{ row.name }}" }
    say: "{{ row.failed_small }} of the last {{ row.orders }} orders through {{ row.name }} were small and failed, within {{ recent_orders | duration }}."
    otherwise: There is no burst of small failed orders.

  # Orders by bank transfer or cheque always wait, so only a jump counts.
  woo.orders-pending:
    severity: critical
    rows: "{{ shop.gateways }}"
    where: row.pending >= min_orders and row.pending / row.orders >= row.earlier_pending / (row.earlier or 1) + 0.3
    subject: *gateway
    say: >-
      {{ row.pending }} of the last {{ row.orders }} orders through {{ row.name }} are still pending, against {{ row.earlier_pending }}
      of the {{ row.earlier }} before.{{ " " ~ changes.changes[0].part ~ " changed at " ~ changes.changes[0].at | time ~ "."
      if changes is defined and changes.changes else "" }}
    otherwise: The share of pending orders has not jumped.
