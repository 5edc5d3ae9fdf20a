format: 1
operation: wordpress-health
summary: Check a site and the services under it
target: site
risk: R0
# With these, WordPress is booted only once.
set: { requests: 1, outside: false, rehearse: false }
takes_checks: true
discover: [wordpress-wpcli]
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
