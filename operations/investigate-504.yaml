format: 1
operation: investigate-504
summary: Find out why a site answers 504, or not in time
target: site
risk: R0
opens_incident: true
like: investigate-site-down
diagnose: [inspect-php-pool, inspect-pool-waits]
