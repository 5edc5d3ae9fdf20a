format: 1
operation: host-health
summary: Check a host's services, load, memory and disks
target: host
risk: R0
params:
  full_share: { type: number, default: 0.9, min: 0, max: 1, summary: The share of its space or inodes at which a disk counts as full }
  ample_space: { type: size, default: 50GB, summary: The free space with which no disk counts as full }
  horizon: { type: duration, default: 7d, summary: How far ahead a full disk is forecast }
discover: [linux-systemd, nginx, apache, web, php-fpm, mysql-mariadb, redis, wordpress-wpcli]
diagnose:
  - inspect-services
  - inspect-processes
  - inspect-busy-sites
  - inspect-memory
  - inspect-memory-kills
  - inspect-redis-memory
  - inspect-disks
  - inspect-large-logs
