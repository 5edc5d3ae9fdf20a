format: 2
operation: later
summary: Look
target: host
risk: R9
open_incident: true
budget: { time: a while }
