format: 1
operation: woocommerce-health
summary: Check a shop's orders, sessions, scheduled work and caching
target: site
risk: R0
takes_checks: true
discover: [wordpress-wpcli]
diagnose: [triage-site, inspect-shop, inspect-scheduler, inspect-cron]
