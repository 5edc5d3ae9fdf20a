format: 1
operation: investigate-high-load
summary: Find out what keeps a host busy
target: host
risk: R0
opens_incident: true
discover: [wordpress-wpcli]
diagnose: [inspect-processes, inspect-busy-sites]
otherwise: [inspect-services, inspect-processes, inspect-busy-sites, inspect-memory, inspect-memory-kills, inspect-disks]
