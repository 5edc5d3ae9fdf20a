format: 1
operation: investigate-slow-wordpress
summary: Find out why a site is slow
target: site
risk: R0
opens_incident: true
set: { slow_reply: 1500ms }
like: investigate-site-down
diagnose: [inspect-php-pool, inspect-pool-waits, inspect-db-activity, inspect-page-time, inspect-page-cache, inspect-autoload, inspect-opcache]
