format: 1
approvals:
  decide_within: 24h
  use_within: 8d
  # second_approver: R3
unattended: { times: 3, per: 6h }
shell: false
# overrides:
#   - { tags: [production], mode: copilot, windows: ["mon-fri 02:00-05:00 Europe/Berlin"] }
#   - { sites: [shop.example.com], operations: ["safe-*"], deny: The sale is on }
