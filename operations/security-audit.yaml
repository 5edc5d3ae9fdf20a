format: 1
operation: security-audit
summary: Look for signs of a break-in, and for ways to harden a site
target: site
risk: R0
discover: [linux-systemd, nginx, apache, web, php-fpm, mysql-mariadb, redis, wordpress-wpcli]
diagnose: [inspect-core-files, inspect-uploads, inspect-accounts, inspect-processes, inspect-certificate, inspect-upkeep]
