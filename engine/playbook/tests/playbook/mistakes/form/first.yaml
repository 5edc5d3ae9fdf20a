format: 1
operation: same
summary: Look
target: host
risk: R0
