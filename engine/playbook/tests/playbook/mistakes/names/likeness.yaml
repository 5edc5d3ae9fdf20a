format: 1
operation: likeness
summary: Be like an operation that does not exist
target: host
risk: R0
like: investigate-nothing
discover: []
