format: 1
operation: discover-host
summary: Find a host's services, and what the login may do there
target: host
risk: R0
discover: [nginx, apache, web, php-fpm, mysql-mariadb, redis]
