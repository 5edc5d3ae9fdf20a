format: 1
policy: onboarding
# What `host add` runs, in this order.
new_host: [discover-host, discover-wordpress-sites]
# What `wpdoctor diagnose` runs.
any_symptom: investigate-site-down
identifying: [hostname, login, aliases, subsites, owner, db_name]
