format: 1
fault:
  site: shop.test
  subject: /cart/
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  cron.calls-fail on shop.test: clear
  cron.not-run on shop.test: clear
  cron.piled-up on shop.test: clear
  database mariadb: there
  db.admin of database mariadb: "true"
  db.mysql of host web1: "true"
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
  redis redis-server: there
  scheduler.late on shop.test: clear
  scheduler.old-rows on shop.test: clear
  site blog.test: there
  site odd.test: there
  site shop.test: there
  the calls of db.list_servers: "1"
  the calls of host.describe: "1"
  the calls of http.probe: "1"
  the calls of http.revisit: "1"
  the calls of php.list_pools: "1"
  the calls of redis.list_servers: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.replies: "1"
  the calls of web.upstream_errors: "1"
  the calls of woo.shop: "1"
  the calls of wp.cron: "1"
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
  web.nginx of host web1: "true"
  web.supported of site blog.test: "true"
  web.supported of site odd.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver nginx: "true"
  webserver nginx: there
  woo.expired-sessions on shop.test: clear
  woo.orders-pending on shop.test: clear
  woo.private-page-cached on shop.test: fired for /cart/
  woo.small-failures on shop.test: clear
  wordpress.wp_cli of host web1: "true"
started_at: "2026-12-29T04:23:10.91381868Z"
run: 55b91324aa21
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
      at: "2026-12-29T04:23:09.10666463Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:23:09.10666463Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:23:09.10666463Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:23:09.10666463Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:23:09.10666463Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:23:09.10666463Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:23:09.10666463Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:23:08.247940825Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:23:08.247940825Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:23:08.247940825Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.247940825Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:23:08.247940825Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:23:08.247940825Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:23:08.247940825Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.247940825Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    changed_at:
      value: 1798518181
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:23:07.94558693Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:23:07.94558693Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:23:07.94558693Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:23:07.94558693Z"
    hostname:
      value: eval-4574
      certainty: verified
      at: "2026-12-29T04:23:07.94558693Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:23:07.94558693Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:23:07.94558693Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:23:07.94558693Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:23:07.94558693Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:23:07.94558693Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:23:07.94558693Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:23:07.94558693Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:23:07.94558693Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:07.94558693Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.183967674Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.247940825Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:07.94558693Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:07.94558693Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:07.94558693Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:23:08.34728229Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.347228545Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:23:08.274961579Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.183967674Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:23:08.183967674Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:23:08.183967674Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:23:08.183967674Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:23:09.10666463Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:23:09.10666463Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:23:09.10666463Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:23:09.10666463Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:23:09.10666463Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:23:09.10666463Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:23:09.10666463Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:23:09.10666463Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:23:09.10666463Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:23:09.10666463Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:23:09.10666463Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:23:08.612371114Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:23:09.10666463Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:23:08.612371114Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518181
      certainty: inferred
      at: "2026-12-29T04:23:08.347228545Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:23:08.347228545Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:23:08.347228545Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:23:08.347228545Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:23:08.347228545Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:23:08.347228545Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:23:08.347228545Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:23:08.347228545Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:23:11.076362142Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-4574","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518191}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:23:11.306414126Z"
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
  at: "2026-12-29T04:23:11.392942543Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518181}}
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
  at: "2026-12-29T04:23:11.45444761Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":true,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T04:23:11.521487727Z"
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
  at: "2026-12-29T04:23:11.522538035Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518189,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:23:12.122624757Z"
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
  tool: wp.scheduler
  args:
    late: 3600
    retention: 3456000
  changes: 0
  at: "2026-12-29T04:23:12.77753927Z"
  exit: 0
  stdout: |
    {"finished":{"table":"wp_actionscheduler_actions","actions":0,"sample":100000}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.cron
  args:
    late: 3600
  changes: 0
  at: "2026-12-29T04:23:12.892405027Z"
  exit: 0
  stdout: |
    {"schedules":{"blog":"shop.test","events":6,"size":1046,"overdue":0,"oldest":0,"spawned":0}}
    {"hooks":{"name":"wp_update_themes","events":1,"blog":"shop.test"}}
    {"disabled":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: woo.shop
  args:
    recent: 21600
    small: 20
  changes: 0
  at: "2026-12-29T04:23:12.911523606Z"
  exit: 0
  stdout: |
    {"sessions":{"table":"wp_woocommerce_sessions","rows":0,"expired":0,"sample":100000}}
    {"gateways":{"name":"stripe","orders":0,"pending":0,"failed":0,"failed_small":0,"earlier":206,"earlier_pending":6}}
    {"pages":["/cart/","/checkout/","/my-account/"]}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:23:12.944022175Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.146","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.092","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.098","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  tool: http.revisit
  args:
    pages:
    - /cart/
    - /checkout/
    - /my-account/
  changes: 0
  at: "2026-12-29T04:23:13.260777244Z"
  exit: 0
  stdout: |
    {"pages":{"path":"/cart/","status":200,"cache":"hit","cookie":""}}
    {"pages":{"path":"/checkout/","status":200,"cache":"hit","cookie":""}}
    {"pages":{"path":"/my-account/","status":200,"cache":"hit","cookie":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798517290
  changes: 0
  at: "2026-12-29T04:23:13.428993058Z"
  exit: 0
  stdout: |
    {"total":15,"unattributed":0,"served_at":0}
    {"from":1798517290,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517290
  changes: 0
  at: "2026-12-29T04:23:13.468440945Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
