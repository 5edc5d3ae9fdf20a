format: 1
operation: backup-check
summary: Check that a site has a recent, whole backup
target: site
risk: R0
discover: [linux-systemd, nginx, apache, web, php-fpm, mysql-mariadb, redis, wordpress-wpcli]
diagnose: [inspect-backups]
