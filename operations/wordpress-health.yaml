format: 1
operation: wordpress-health
summary: Check a site and the services under it
target: site
risk: R0
# With these, WordPress is booted only once.
params:
  requests: { type: integer, default: 1, min: 1, max: 5, summary: The test requests }
  outside: { type: boolean, default: false, summary: Also request the site from WPDoctor's own machine }
  rehearse: { type: boolean, default: false, summary: Serve the page apart from the live site to time it }
discover: [linux-systemd, nginx, apache, web, php-fpm, mysql-mariadb, redis, wordpress-wpcli]
diagnose:
  - triage-site
  - inspect-error-logs
  - inspect-outside
  - inspect-wordpress
  - inspect-site-files
  - inspect-db-access
  - inspect-redis
  - inspect-disks
  - inspect-autoload
  - inspect-opcache
  - inspect-cron
  - inspect-scheduler
  - inspect-certificate
  - inspect-upkeep
