format: 1
operation: investigate-slow-mysql
summary: Find out why a site's database is slow
target: site
risk: R0
opens_incident: true
set: { slow_reply: 1500ms }
like: investigate-site-down
diagnose: [inspect-db-activity, inspect-db-indexes, inspect-db-memory, inspect-db-shares, inspect-page-time, inspect-autoload, inspect-scheduler]
