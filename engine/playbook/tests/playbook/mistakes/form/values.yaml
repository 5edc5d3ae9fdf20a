format: 2
operation: later
summary: Look
target: host
risk: r0
open_incident: true
budget: { time: a while }
