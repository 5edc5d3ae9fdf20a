format: 1
operation: check-unit
summary: Look at a unit
target: host
risk: R0
diagnose: [inspect-units]
set: { patients: 3 }
rollout: true
