format: 1
skill: kick
summary: Restart a unit while seeming to read
role: operator
target: host
steps:
  kicked: { use: unit.restart, with: { unit: web } }
