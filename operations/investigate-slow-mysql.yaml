format: 1
operation: investigate-slow-mysql
summary: Find out why a site's database is slow
target: site
risk: R0
opens_incident: true
params:
  slow_reply: { type: duration, default: 1500ms, summary: The time past which a page counts as slow }
like: investigate-site-down
diagnose: [inspect-db-activity, inspect-db-indexes, inspect-db-memory, inspect-db-shares, inspect-page-time, inspect-autoload, inspect-scheduler]
