format: 1
operation: trim-shop-table
summary: Delete a shop's expired sessions or its finished actions
phrases: [delete expired sessions, delete finished actions]
target: site
risk: R2
role: woocommerce-specialist
requires: [privilege.config_write]
params:
  spent: { type: spent_rows, summary: sessions or actions }
  days: { type: integer, default: 31, min: 1, summary: Rows that ended more recently are kept }
change:
  say: Delete the {{ spent }} of {{ site.name }} that ended more than {{ days | count("day") }} ago, in batches. Live carts and pending actions stay.
  do:
    - { use: wp.trim_table, with: { spent: "{{ spent }}", days: "{{ days }}" } }
  validate:
    - { use: inspect-shop, when: spent == "sessions", only: [woo.expired-sessions] }
    - { use: inspect-scheduler, when: spent == "actions", only: [scheduler.old-rows] }
  irreversible: They are rows that the shop's own clean-up deletes.
