format: 1
operation: host-health
summary: Check a host's services, load, memory and disks
target: host
risk: R0
set: { full_share: 0.9, ample_space: 50GB, horizon: 7d }
takes_checks: true
discover: [wordpress-wpcli]
diagnose:
  - inspect-services
  - inspect-processes
  - inspect-busy-sites
  - inspect-memory
  - inspect-memory-kills
  - inspect-redis-memory
  - inspect-disks
  - inspect-large-logs
