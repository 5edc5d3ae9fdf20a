format: 1
operation: investigate-memory-pressure
summary: Find out what takes a host's memory
target: host
risk: R0
opens_incident: true
like: investigate-high-load
diagnose: [inspect-memory, inspect-memory-kills, inspect-redis-memory]
