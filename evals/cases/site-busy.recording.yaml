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
  database mariadb: there
  db.admin of database mariadb: "true"
  db.busy on shop.test: clear
  db.index-missing on shop.test: clear
  db.lock-waiters on shop.test: clear
  db.mysql of host web1: "true"
  db.pool-too-small on mariadb: clear
  db.repeated-scan on shop.test: clear
  db.scan-holds-workers on shop.test: clear
  fpm php8.4-fpm.service: there
  host web1: there
  init.systemd of host web1: "true"
  load.cpu-share on web1: fired for shop.test
  load.cpu-short on web1: clear
  load.site-busy on web1: fired for shop.test
  perf.evenly-slow on shop.test: fired for shop.test
  perf.slow-part on shop.test: clear
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site odd.test: "true"
  php.fpm of site shop.test: "true"
  pool blog: there
  pool odd: there
  pool shop: there
  pool www: there
  pool.exhausted on shop.test: clear
  pool.limit-logged on shop.test: clear
  pool.neighbour-busy on shop.test: clear
  pool.not-listening on shop.test: clear
  pool.waits-for-file on shop.test: clear
  pool.waits-for-itself on shop.test: clear
  pool.waits-for-session on shop.test: clear
  pool.waits-outside on shop.test: clear
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  process.astray on web1: clear
  process.heavy-io on web1: clear
  process.importing on web1: clear
  process.runaway on web1: clear
  process.runners-overlap on web1: clear
  redis redis-server: there
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.calls-itself on shop.test: skipped
  site.calls-out on shop.test: skipped
  site.starts-session on shop.test: skipped
  the calls of db.activity: "1"
  the calls of db.list_servers: "1"
  the calls of db.missing_indexes: "1"
  the calls of db.status: "1"
  the calls of host.describe: "1"
  the calls of host.processes: "1"
  the calls of http.probe: "1"
  the calls of php.list_pools: "1"
  the calls of php.log: "1"
  the calls of php.watch_pool: "1"
  the calls of php.watch_waits: "1"
  the calls of redis.list_servers: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.ping_upstream: "1"
  the calls of web.traffic: "1"
  the calls of web.upstream_errors: "2"
  the calls of wp.list_sites: "1"
  the calls of wp.profile: "1"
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
  traffic.checkouts on shop.test: clear
  traffic.crawler-flood on shop.test: clear
  traffic.facet-crawl on shop.test: clear
  traffic.login-flood on shop.test: clear
  traffic.lopsided on shop.test: clear
  traffic.ordinary on shop.test: fired for shop.test
  traffic.polling on shop.test: clear
  traffic.scanner-flood on shop.test: clear
  upstream.absent on shop.test: clear
  upstream.denied on shop.test: clear
  upstream.overflowing on shop.test: clear
  upstream.undeclared on shop.test: clear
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
started_at: "2026-12-29T04:36:39.091793867Z"
run: b166a96e3996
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
      at: "2026-12-29T04:36:34.696818574Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:36:34.696818574Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:36:34.696818574Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:36:34.696818574Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:36:34.696818574Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:36:34.696818574Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:36:34.696818574Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:36:34.009936096Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:36:34.009936096Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:36:34.009936096Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.009936096Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:36:34.009936096Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:36:34.009936096Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:36:34.009936096Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.009936096Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    changed_at:
      value: 1798518990
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:36:33.788087826Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:36:33.788087826Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:36:33.788087826Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:36:33.788087826Z"
    hostname:
      value: eval-27704
      certainty: verified
      at: "2026-12-29T04:36:33.788087826Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:36:33.788087826Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:36:33.788087826Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:36:33.788087826Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:36:33.788087826Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:36:33.788087826Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:36:33.788087826Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:36:33.788087826Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:36:33.788087826Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:33.788087826Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:33.972960661Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.009936096Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:33.788087826Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:33.788087826Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:33.788087826Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:36:34.013611226Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.013576307Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:36:33.987120664Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:33.972960661Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:36:33.972960661Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:36:33.972960661Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:36:33.972960661Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:36:34.696818574Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:36:34.696818574Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:36:34.696818574Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:36:34.696818574Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:36:34.696818574Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:36:34.696818574Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:36:34.696818574Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:36:34.696818574Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:36:34.696818574Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:36:34.696818574Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:36:34.696818574Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:36:34.260094537Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:36:34.696818574Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:36:34.260094537Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518990
      certainty: inferred
      at: "2026-12-29T04:36:34.013576307Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:36:34.013576307Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:36:34.013576307Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:36:34.013576307Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:36:34.013576307Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:36:34.013576307Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:36:34.013576307Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:36:34.013576307Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:36:39.193092776Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-27704","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518999}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T04:36:39.385937752Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":true,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:36:39.401893075Z"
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
  at: "2026-12-29T04:36:39.441357706Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518995}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":60}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T04:36:39.455409908Z"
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
  at: "2026-12-29T04:36:39.510688178Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518990,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:36:39.820666053Z"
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
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:36:41.060048809Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.55,"demand":0.57,"io_stall":0.00}
    {"memory":25322295296,"available":24693063680,"swapped":0}
    {"groups":{"name":"php-fpm8.4","role":"php","user":"shop","site":"shop.test","pid":1038,"parent":"php-fpm8.4","nice":0,"astray":"","processes":2,"cpu":0.54,"demand":0.56,"memory":20385792,"io":0,"blocked":0.0,"oldest":6,"newest":6}}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":40,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":129736704,"io":0,"blocked":0.0,"oldest":10,"newest":10}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":2,"cpu":0.54,"demand":0.56,"memory":20385792,"io":0,"serving":0.56}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":7905280}}
    {"pools":{"name":"shop","worker_memory":10203136}}
    {"pools":{"name":"blog","worker_memory":7905280}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798518099
  changes: 0
  at: "2026-12-29T04:36:41.490642324Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798518990
  changes: 0
  at: "2026-12-29T04:36:41.520338766Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.missing_indexes
  args:
    schema: shop
    prefix: wp_
  changes: 0
  at: "2026-12-29T04:36:41.635834603Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:36:42.62699321Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.427","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.123","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.060","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":0}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T04:36:42.642539571Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":1,"idle":1,"oldest":0}}
    {"disk_reads":0,"reads":227}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798518879
  changes: 0
  at: "2026-12-29T04:36:42.92887817Z"
  exit: 0
  stdout: |
    {"total":32}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798518992,"at":1798518992}}
    {"kinds":{"kind":"robot","name":"curl","count":2,"clients":1,"urls":2,"first":1798518992,"at":1798518992}}
    {"kinds":{"kind":"parameter","name":"chart","count":30,"clients":1,"urls":1,"first":1798518995,"at":1798519002}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.profile
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:36:43.48859572Z"
  exit: 0
  stdout: |
    {"parts":{"name":"chart","seconds":0.000,"database":0.000,"queries":0,"hook":"loading"}}
    {"parts":{"name":"twentytwentyfive","seconds":0.001,"database":0.000,"queries":0,"hook":"loading"}}
    {"seconds":0.239,"core":0.234,"core_database":0.004}
    {"database":0.004,"queries":24,"files":409}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T04:36:43.711089061Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:36:44.160935072Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":1,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":1},{"busy":2,"queued":2},{"busy":2,"queued":2},{"busy":2,"queued":2},{"busy":3,"queued":0},{"busy":3,"queued":2},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0}]}
    {"seconds":2.9,"requests":13,"busy":2.40,"on_cpu":1.40,"host_idle":0.13}
    {"worker_memory":3410603}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798518099
  changes: 0
  at: "2026-12-29T04:36:44.305075854Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T04:36:44.445332379Z"
  exit: 0
  stdout: |
    {"answered":true}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T04:36:45.191407261Z"
  exit: 0
  stdout: |
    {"folders":{"name":"//","workers":"1.8"}}
    {"folders":{"name":"/var/www/shop/","workers":"1.2"}}
