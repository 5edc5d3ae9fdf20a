format: 1
fault:
  site: shop.test
  subject: shop.test
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  cron.calls-fail on shop.test: fired for shop.test
  cron.not-run on shop.test: clear
  cron.piled-up on shop.test: clear
  database mariadb: there
  db.admin of database mariadb: "true"
  db.mysql of host web1: "true"
  disk.fails-requests on shop.test: clear
  fpm php8.4-fpm.service: there
  host web1: there
  http.assets-missing on shop.test: clear
  http.bad-gateway on shop.test: clear
  http.broken-page on shop.test: clear
  http.endless-redirect on shop.test: clear
  http.error-page on shop.test: clear
  http.failed-requests on shop.test: clear
  http.installer on shop.test: clear
  http.no-answer on shop.test: clear
  http.past-errors on shop.test: clear
  http.php-unproven on shop.test: clear
  http.php-unreachable on shop.test: skipped
  http.server-errors on shop.test: clear
  http.slow on shop.test: clear
  http.turned-away on shop.test: clear
  http.upstream-errors on shop.test: clear
  init.systemd of host web1: "true"
  outside.cdn-fails on shop.test: clear
  outside.origin-answers on shop.test: clear
  outside.unreachable on shop.test: clear
  outside.wrong-address on shop.test: clear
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
  scheduler.late on shop.test: clear
  scheduler.old-rows on shop.test: clear
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.database-errors on shop.test: clear
  site.failing-writes on shop.test: clear
  site.not-served on shop.test: clear
  the calls of db.list_servers: "1"
  the calls of host.describe: "1"
  the calls of host.processes: "1"
  the calls of http.probe: "1"
  the calls of http.view: "1"
  the calls of php.list_pools: "1"
  the calls of redis.list_servers: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.replies: "1"
  the calls of web.upstream_errors: "1"
  the calls of wp.call_cron: "1"
  the calls of wp.cron: "1"
  the calls of wp.errors: "1"
  the calls of wp.list_sites: "1"
  the calls of wp.scheduler: "1"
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
  web.htaccess-rejected on shop.test: clear
  web.limit-reached on shop.test: clear
  web.nginx of host web1: "true"
  web.supported of site blog.test: "true"
  web.supported of site odd.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver nginx: "true"
  web.workers-crash on shop.test: clear
  webserver nginx: there
  wordpress.wp_cli of host web1: "true"
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.settings-unknown on shop.test: clear
started_at: "2026-12-29T04:29:34.650416848Z"
run: 326bba71775f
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
      at: "2026-12-29T04:29:33.751254483Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:29:33.751254483Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:29:33.751254483Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:29:33.751254483Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:29:33.751254483Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:29:33.751254483Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:29:33.751254483Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:29:32.955325957Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:29:32.955325957Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:29:32.955325957Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:32.955325957Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:29:32.955325957Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:29:32.955325957Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:29:32.955325957Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:32.955325957Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    changed_at:
      value: 1798518567
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:29:32.733346558Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:29:32.733346558Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:29:32.733346558Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:32.733346558Z"
    hostname:
      value: eval-28629
      certainty: verified
      at: "2026-12-29T04:29:32.733346558Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:29:32.733346558Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:29:32.733346558Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:29:32.733346558Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:29:32.733346558Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:29:32.733346558Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:29:32.733346558Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:32.733346558Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:32.733346558Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:32.733346558Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:32.975051226Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:32.955325957Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:32.733346558Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:32.733346558Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:32.733346558Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:33.018523226Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.018481968Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:32.968819248Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:32.975051226Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:29:32.975051226Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:29:32.975051226Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:29:32.975051226Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:29:33.751254483Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:29:33.751254483Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:33.751254483Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:29:33.751254483Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:29:33.751254483Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:29:33.751254483Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:33.751254483Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:29:33.751254483Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:29:33.751254483Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:29:33.751254483Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:33.751254483Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:29:33.324522575Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:29:33.751254483Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:33.324522575Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518566
      certainty: inferred
      at: "2026-12-29T04:29:33.018481968Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:29:33.018481968Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:33.018481968Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:33.018481968Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:29:33.018481968Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:29:33.018481968Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:29:33.018481968Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:33.018481968Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:29:34.750902934Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-28629","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518574}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:29:34.960865701Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T04:29:34.966234346Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":true,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: "2026-12-29T04:29:35.02545329Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518567}}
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
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T04:29:35.03459939Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:29:35.046519379Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518574,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:29:35.349259174Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:29:35.468146763Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.1.2\",\"reach\":\"answered\",\"status\":200,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"link\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.scheduler
  args:
    late: 3600
    retention: 3456000
  changes: 0
  at: "2026-12-29T04:29:36.021857377Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.cron
  args:
    late: 900
  changes: 0
  at: "2026-12-29T04:29:36.086179209Z"
  exit: 0
  stdout: |
    {"schedules":{"blog":"shop.test","events":7,"size":1188,"overdue":2,"oldest":1798428575,"spawned":1798518574}}
    {"hooks":{"name":"publish_future_post","events":1,"blog":"shop.test"}}
    {"disabled":false}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:29:36.131734977Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.135","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.105","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.055","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":0}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.call_cron
  changes: 0
  at: "2026-12-29T04:29:36.131798099Z"
  exit: 0
  stdout: |
    {"resolves":true}
    {"status":403}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798517674
  changes: 0
  at: "2026-12-29T04:29:36.493841858Z"
  exit: 0
  stdout: |
    {"total":16,"unattributed":0,"served_at":0}
    {"from":1798517670,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517674
  changes: 0
  at: "2026-12-29T04:29:36.541000169Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517674
  changes: 0
  at: "2026-12-29T04:29:36.66821925Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:29:36.928215224Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.07,"demand":0.07,"io_stall":0.01}
    {"memory":25322295296,"available":24309170176,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":129204224,"io":0,"blocked":0.0,"oldest":10,"newest":10}}
    {"groups":{"name":"systemd-journal","role":"other","user":"root","site":"","pid":19,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.03,"demand":0.03,"memory":3616768,"io":596150,"blocked":0.0,"oldest":10,"newest":10}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20594688,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20480000,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":2,"cpu":0.01,"demand":0.01,"memory":27254784,"io":0,"serving":0.01}}
    {"pools":{"name":"www","worker_memory":7913472}}
    {"pools":{"name":"odd","worker_memory":12685312}}
    {"pools":{"name":"shop","worker_memory":14680064}}
    {"pools":{"name":"blog","worker_memory":12570624}}
