format: 1
operation: investigate-wp-cron
summary: Find out why a site's scheduled work is not done
target: site
risk: R0
opens_incident: true
params:
  late_event: { type: duration, default: 15m, summary: How late a cron event must be to count as missed }
like: investigate-site-down
diagnose: [inspect-cron, inspect-scheduler, inspect-processes]
