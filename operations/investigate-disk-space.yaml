format: 1
operation: investigate-disk-space
summary: Find out what fills a host's disks
target: host
risk: R0
opens_incident: true
set: { full_share: 0.8, ample_space: 200GB, horizon: 7d }
discover: [wordpress-wpcli]
diagnose: [inspect-disks, inspect-large-logs]
