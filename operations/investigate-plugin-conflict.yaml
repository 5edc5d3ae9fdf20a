format: 1
operation: investigate-plugin-conflict
summary: Find the plugins that break a site, without switching any off
target: site
risk: R0
opens_incident: true
like: investigate-site-down
diagnose: [inspect-php-failure]
