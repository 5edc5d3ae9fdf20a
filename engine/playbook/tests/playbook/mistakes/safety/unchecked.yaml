format: 1
operation: unchecked
summary: Restart a unit
target: host
risk: R2
change:
  say: Restart it.
  do: [{ use: unit.restart, with: { unit: web } }]
