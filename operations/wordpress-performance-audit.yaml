format: 1
operation: wordpress-performance-audit
summary: Split the time of a site's page, and rank what would shorten it
target: site
risk: R0
opens_incident: true
set: { slow_reply: 1500ms }
like: investigate-site-down
diagnose: [split-page-time, inspect-page-cache, inspect-autoload, inspect-opcache, inspect-processes, inspect-php-pool, inspect-db-activity]
