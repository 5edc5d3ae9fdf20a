format: 1
operation: discover
summary: Find the sites
target: host
risk: R0
discover: [played]
