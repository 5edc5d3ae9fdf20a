format: 1
operation: investigate-php-fatal
summary: Find the error that ends a site's requests
target: site
risk: R0
opens_incident: true
like: investigate-site-down
diagnose: [inspect-php-failure]
