format: 1
operation: backup-check
summary: Check that a site has a recent, whole backup
target: site
risk: R0
discover: [wordpress-wpcli]
diagnose: [inspect-backups]
