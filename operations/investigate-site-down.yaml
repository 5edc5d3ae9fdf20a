format: 1
operation: investigate-site-down
summary: Find out what is wrong with a site, whatever the symptom
target: site
risk: R0
opens_incident: true
discover: [wordpress-wpcli]
diagnose: [triage-site, inspect-error-logs, inspect-outside, inspect-wordpress]
otherwise:
  - inspect-php-failure
  - inspect-site-files
  - inspect-db-access
  - inspect-redis
  - inspect-disks
  - inspect-mail
  - inspect-php-fpm
  - inspect-php-pool
  - inspect-dropped-replies
anomalies: [list-anomalies]
if_unreachable: [inspect-lost-host]
