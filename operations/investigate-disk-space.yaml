format: 1
operation: investigate-disk-space
summary: Find out what fills a host's disks
target: host
risk: R0
opens_incident: true
params:
  full_share: { type: number, default: 0.8, min: 0, max: 1, summary: The share of its space or inodes at which a disk counts as full }
  ample_space: { type: size, default: 200GB, summary: The free space with which no disk counts as full }
  horizon: { type: duration, default: 7d, summary: How far ahead a full disk is forecast }
discover: [linux-systemd, nginx, apache, web, php-fpm, mysql-mariadb, redis, wordpress-wpcli]
diagnose: [inspect-disks, inspect-large-logs]
