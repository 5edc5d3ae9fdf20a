format: 1
operation: raise
summary: Double the setting
target: site
risk: R1
steps:
  current: { use: get }
change:
  when: current.value != 0
  say: Raise it from {{ current.value }} to {{ current.value * 2 }}.
  preconditions:
    - { that: current.value < 100, else: It is too high already. }
  snapshot: [{ use: save }]
  do:
    - { use: set, with: { value: "{{ current.value * 2 }}" } }
    - { use: reload }
  validate: [{ use: triage }]
  undo:
    - { use: set, with: { value: "{{ current.value }}" } }
