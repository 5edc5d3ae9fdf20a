format: 1
operation: check-flag
summary: Find out why a folder is closed
target: host
risk: R0
opens_incident: true
params: { folder: path }
diagnose: [inspect-flag]
