format: 1
operation: lower-flag
summary: Open a folder again
target: host
risk: R1
params: { folder: path }
change:
  say: Set the flag of {{ folder }} aside.
  do:
    - { use: flag.move, with: { from: "{{ folder }}/closed", to: "{{ folder }}/was-closed" } }
  validate:
    - { use: inspect-flag, with: { folder: "{{ folder }}" } }
  undo:
    - { use: flag.move, with: { from: "{{ folder }}/was-closed", to: "{{ folder }}/closed" } }
