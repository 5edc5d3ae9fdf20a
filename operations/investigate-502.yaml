format: 1
operation: investigate-502
summary: Find out why a site answers 502
target: site
risk: R0
opens_incident: true
like: investigate-site-down
diagnose: [inspect-php-fpm, inspect-php-pool]
