format: 1
operation: investigate-wp-cron
summary: Find out why a site's scheduled work is not done
target: site
risk: R0
opens_incident: true
set: { late_event: 15m }
like: investigate-site-down
diagnose: [inspect-cron, inspect-scheduler, inspect-processes]
