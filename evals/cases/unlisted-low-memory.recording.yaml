format: 1
fault:
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "true"
  db.mysql of host web1: "true"
  disk.full on web1: clear
  disk.no-inodes on web1: clear
  disk.under-database on web1: clear
  disk.under-php on web1: clear
  disk.under-redis on web1: clear
  disk.under-site on web1: clear
  fpm php8.4-fpm.service: there
  host web1: there
  host.service-stopped on web1: clear
  init.systemd of host web1: "true"
  load.cpu-share on web1: clear
  load.cpu-short on web1: clear
  load.site-busy on web1: clear
  log.flooded on web1: clear
  log.on-full-disk on web1: clear
  memory.held-by-php on web1: clear
  memory.held-by-redis on web1: clear
  memory.killed on web1: clear
  memory.killed-database on web1: clear
  memory.killed-redis on web1: clear
  memory.killed-worker on web1: clear
  memory.low on web1: fired for web1
  memory.overcommitted on web1: clear
  memory.site-share on web1: fired for odd.test
  memory.stopped-php on web1: clear
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site odd.test: "true"
  php.fpm of site shop.test: "true"
  pool blog: there
  pool odd: there
  pool shop: there
  pool www: there
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  process.astray on web1: clear
  process.heavy-io on web1: clear
  process.importing on web1: clear
  process.runaway on web1: clear
  process.runners-overlap on web1: clear
  redis redis-server: there
  redis.no-limit on redis-server: clear
  site blog.test: there
  site odd.test: there
  site shop.test: there
  the calls of db.list_servers: "1"
  the calls of host.describe: "1"
  the calls of host.disks: "1"
  the calls of host.kernel_log: "1"
  the calls of host.large_logs: "1"
  the calls of host.processes: "1"
  the calls of php.list_pools: "1"
  the calls of redis.list_servers: "1"
  the calls of redis.memory: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of wp.list_sites: "1"
  the database of site blog.test: local (verified)
  the database of site odd.test: local (verified)
  the database of site shop.test: local (verified)
  the fpm of pool blog: php8.4-fpm.service (verified)
  the fpm of pool odd: php8.4-fpm.service (verified)
  the fpm of pool shop: php8.4-fpm.service (verified)
  the fpm of pool www: php8.4-fpm.service (verified)
  the pool of site blog.test: php8.4-fpm.service/blog (verified)
  the pool of site odd.test: php8.4-fpm.service/odd (verified)
  the pool of site shop.test: php8.4-fpm.service/shop (verified)
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  web.access_log of site blog.test: "true"
  web.access_log of site odd.test: "true"
  web.access_log of site shop.test: "true"
  web.apache of host web1: "false"
  web.nginx of host web1: "true"
  web.supported of site blog.test: "true"
  web.supported of site odd.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver nginx: "true"
  webserver nginx: there
  wordpress.wp_cli of host web1: "true"
started_at: "2026-12-31T04:25:46.332883976Z"
run: c7c17041ff5e
inventory:
- host: web1
  kind: copy
  key: /var/www/shop-backup
  name: /var/www/shop-backup
  adapter: wordpress-contents
  facts:
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-31T04:25:45.039952719Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-31T04:25:45.039952719Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-31T04:25:45.039952719Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:25:45.039952719Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-31T04:25:43.773845462Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-31T04:25:43.773845462Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-31T04:25:43.773845462Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:43.773845462Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-31T04:25:43.773845462Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-31T04:25:43.773845462Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-31T04:25:43.773845462Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:43.773845462Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    changed_at:
      value: 1798691138
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-31T04:25:43.418988089Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-31T04:25:43.418988089Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-31T04:25:43.418988089Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-31T04:25:43.418988089Z"
    hostname:
      value: eval-717
      certainty: verified
      at: "2026-12-31T04:25:43.418988089Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-31T04:25:43.418988089Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-31T04:25:43.418988089Z"
    memory:
      value: 25273532416
      certainty: verified
      at: "2026-12-31T04:25:43.418988089Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-31T04:25:43.418988089Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-31T04:25:43.418988089Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-31T04:25:43.418988089Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-31T04:25:43.418988089Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-31T04:25:43.418988089Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:43.418988089Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:43.789989431Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:43.773845462Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:43.418988089Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:43.418988089Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:43.418988089Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-31T04:25:43.862245789Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:43.862188945Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:25:43.762895269Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:43.789989431Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-31T04:25:43.789989431Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-31T04:25:43.789989431Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-31T04:25:43.789989431Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:25:44.208330323Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:25:45.039952719Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:25:44.208330323Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798691138
      certainty: inferred
      at: "2026-12-31T04:25:43.862188945Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-31T04:25:43.862188945Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-31T04:25:43.862188945Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-31T04:25:43.862188945Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-31T04:25:43.862188945Z"
    upstreams:
      value:
      - nginx 127.0.0.1:9001
      - nginx unix:/run/php/php8.4-fpm-odd.sock
      - nginx unix:/run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-31T04:25:43.862188945Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-31T04:25:43.862188945Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-31T04:25:43.862188945Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T04:25:46.463185383Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-717","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"2000000 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798691146}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-31T04:25:46.698957487Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: "2026-12-31T04:25:46.761977402Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798691138}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-31T04:25:46.7840888Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":true,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T04:25:46.846775531Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798691138,"upstreams":["nginx 127.0.0.1:9001","nginx unix:/run/php/php8.4-fpm-odd.sock","nginx unix:/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-31T04:25:46.868353748Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-31T04:25:47.21528981Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798690246
  changes: 0
  at: "2026-12-31T04:25:47.395811208Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: redis
    key: redis-server.service
    name: redis-server
  tool: redis.memory
  changes: 0
  at: "2026-12-31T04:25:47.466122318Z"
  exit: 0
  stdout: |
    {"used":9127648,"limit":0,"policy":"noeviction","keys":1,"expiring":0}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-31T04:25:47.824866732Z"
  exit: 0
  stdout: |
    {"at":1798691147}
    {"disks":{"mount":"/","uses":["site","system","database","redis","temporary","logs"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":73598742528,"inodes":16777216,"free_inodes":16292731}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054599168,"inodes":819200,"free_inodes":819062}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.large_logs
  changes: 0
  at: "2026-12-31T04:25:47.856448662Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-31T04:25:48.751303073Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.00,"demand":0.00,"io_stall":0.01}
    {"memory":2048000000,"available":61440000,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":40,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":129220608,"io":0,"blocked":0.0,"oldest":10,"newest":10}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20586496,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20471808,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20373504,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":12681216}}
    {"pools":{"name":"shop","worker_memory":12468224}}
    {"pools":{"name":"blog","worker_memory":12566528}}
