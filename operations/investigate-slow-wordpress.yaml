format: 1
operation: investigate-slow-wordpress
summary: Find out why a site is slow
target: site
risk: R0
opens_incident: true
params:
  slow_reply: { type: duration, default: 1500ms, summary: The time past which a page counts as slow }
like: investigate-site-down
diagnose: [inspect-php-pool, inspect-pool-waits, inspect-db-activity, inspect-page-time, inspect-page-cache, inspect-autoload, inspect-opcache]
