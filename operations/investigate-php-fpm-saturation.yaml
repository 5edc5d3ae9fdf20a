format: 1
operation: investigate-php-fpm-saturation
summary: Find out what holds a site's PHP workers
target: site
risk: R0
opens_incident: true
like: investigate-site-down
diagnose: [inspect-php-pool, inspect-traffic]
