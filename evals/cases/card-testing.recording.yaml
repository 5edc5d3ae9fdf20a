format: 1
fault:
  site: shop.test
  subject: stripe
  remediable: true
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
  pool.relieved on shop after the change: fired for shop
  pool.still-full on shop after the change: clear
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis redis-server: there
  scheduler.late on shop.test: clear
  scheduler.old-rows on shop.test: clear
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.new-errors on shop.test after the change: clear
  site.php-answers on shop.test after the change: skipped
  site.php-unproven on shop.test after the change: skipped
  site.serving on shop.test after the change: fired for shop.test
  site.still-failing on shop.test after the change: clear
  the calls of db.list_servers: "4"
  the calls of host.describe: "4"
  the calls of host.wait: "2"
  the calls of http.probe: "3"
  the calls of http.revisit: "1"
  the calls of php.list_pools: "4"
  the calls of php.watch_pool: "1"
  the calls of redis.list_servers: "4"
  the calls of service.test: "1"
  the calls of web.limit: "1"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.reload_nginx: "1"
  the calls of web.replies: "2"
  the calls of web.traffic: "1"
  the calls of web.upstream_errors: "2"
  the calls of woo.shop: "1"
  the calls of wp.cron: "1"
  the calls of wp.list_sites: "4"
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
  the proposal of limit-requests: snapshot [], do [web.limit(f15fdb0e3f4c, checkout, any, 6, 3600) web.reload_nginx()], undo [web.lift_limit(f15fdb0e3f4c) web.reload_nginx()], validations 2, edits 0, cautions 1
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  traffic.checkouts on shop.test: clear
  traffic.crawler-flood on shop.test: clear
  traffic.facet-crawl on shop.test: clear
  traffic.login-flood on shop.test: clear
  traffic.lopsided on shop.test: clear
  traffic.ordinary on shop.test: clear
  traffic.polling on shop.test: clear
  traffic.scanner-flood on shop.test: clear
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
  woo.private-page-cached on shop.test: clear
  woo.small-failures on shop.test: fired for stripe
  wordpress.wp_cli of host web1: "true"
started_at: "2026-12-29T11:34:18.067254588Z"
run: f15fdb0e3f4c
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
      at: "2026-12-29T11:34:16.055509096Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:34:16.055509096Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:34:16.055509096Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:34:16.055509096Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:34:14.14910668Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:34:14.14910668Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:34:14.14910668Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.14910668Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:34:14.14910668Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:34:14.14910668Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:34:14.14910668Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.14910668Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    changed_at:
      value: 1798544046
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:34:13.666148193Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:34:13.666148193Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:34:13.666148193Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:13.666148193Z"
    hostname:
      value: eval-26215
      certainty: verified
      at: "2026-12-29T11:34:13.666148193Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:34:13.666148193Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:34:13.666148193Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:34:13.666148193Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:34:13.666148193Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:34:13.666148193Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:34:13.666148193Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:13.666148193Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:13.666148193Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:13.666148193Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.110632537Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.14910668Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:13.666148193Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:13.666148193Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:13.666148193Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:14.247079599Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.247028432Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:14.21358178Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.110632537Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:34:14.110632537Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:34:14.110632537Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:34:14.110632537Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:34:14.984481004Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:34:16.055509096Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:14.984481004Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798544046
      certainty: inferred
      at: "2026-12-29T11:34:14.247028432Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:34:14.247028432Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:14.247028432Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:14.247028432Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:34:14.247028432Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:34:14.247028432Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:34:14.247028432Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:14.247028432Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:34:18.230607871Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-26215","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798544058}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:34:18.557709839Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T11:34:18.740421402Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T11:34:18.783557083Z"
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
  at: "2026-12-29T11:34:18.803040877Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798544046}}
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
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:34:18.952266525Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544046,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:34:19.988713869Z"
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
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T11:34:21.285426847Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.139","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.264","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.157","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  tool: wp.cron
  args:
    late: 3600
  changes: 0
  at: "2026-12-29T11:34:21.527199406Z"
  exit: 0
  stdout: |
    {"schedules":{"blog":"shop.test","events":6,"size":1046,"overdue":0,"oldest":0,"spawned":0}}
    {"hooks":{"name":"wp_update_plugins","events":1,"blog":"shop.test"}}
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
  at: "2026-12-29T11:34:21.54225783Z"
  exit: 0
  stdout: |
    {"sessions":{"table":"wp_woocommerce_sessions","rows":0,"expired":0,"sample":100000}}
    {"gateways":{"name":"stripe","orders":155,"pending":0,"failed":150,"failed_small":150,"earlier":206,"earlier_pending":6}}
    {"pages":["/cart/","/checkout/","/my-account/"]}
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
  at: "2026-12-29T11:34:21.63466553Z"
  exit: 0
  stdout: |
    {"finished":{"table":"wp_actionscheduler_actions","actions":0,"sample":100000}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798543158
  changes: 0
  at: "2026-12-29T11:34:21.955283316Z"
  exit: 0
  stdout: |
    {"total":11,"unattributed":0,"served_at":0}
    {"from":1798543155,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798543158
  changes: 0
  at: "2026-12-29T11:34:22.047460858Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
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
  at: "2026-12-29T11:34:22.301778351Z"
  exit: 0
  stdout: |
    {"pages":{"path":"/cart/","status":200,"cache":"","cookie":""}}
    {"pages":{"path":"/checkout/","status":200,"cache":"","cookie":""}}
    {"pages":{"path":"/my-account/","status":200,"cache":"","cookie":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798543938
  changes: 0
  at: "2026-12-29T11:34:22.584473455Z"
  exit: 0
  stdout: |
    {"total":3}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798544050,"at":1798544050}}
    {"kinds":{"kind":"robot","name":"curl","count":3,"clients":1,"urls":2,"first":1798544050,"at":1798544052}}
    {"kinds":{"kind":"parameter","name":"password","count":1,"clients":1,"urls":1,"first":1798544050,"at":1798544050}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:34:22.669432105Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-26215","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798544062}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:34:22.96970807Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544046,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:34:23.316266368Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544046,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:34:23.477561557Z"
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
  at: "2026-12-29T11:34:23.686333277Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798544046}}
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
  at: "2026-12-29T11:34:23.860195758Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T11:34:24.023017351Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":true,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:34:24.428396342Z"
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
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:34:24.499783512Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-26215","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798544064}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:34:24.833259428Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544046,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:34:25.14016977Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544046,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:34:25.305001197Z"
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
  at: "2026-12-29T11:34:25.493441688Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798544046}}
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
  at: "2026-12-29T11:34:25.696658579Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T11:34:25.829958347Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":true,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:34:26.320760835Z"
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
  tool: web.limit
  args:
    id: f15fdb0e3f4c
    kind: checkout
    name: any
    per_minute: 6
    seconds: 3600
  changes: 0
  at: "2026-12-29T11:34:26.931667153Z"
  exit: 0
  stdout: |
    {"expires":1798547700}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.reload_nginx
  changes: 1
  at: "2026-12-29T11:34:28.085488903Z"
  exit: 0
  stdout: |
    {"reloaded":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 2
  at: "2026-12-29T11:34:29.063764841Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-26215","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798544069}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-29T11:34:29.370626425Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544067,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-29T11:34:29.608263362Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544067,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 2
  at: "2026-12-29T11:34:29.69168642Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 2
  at: "2026-12-29T11:34:29.828264167Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798544046}}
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
  changes: 2
  at: "2026-12-29T11:34:29.978044039Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 2
  at: "2026-12-29T11:34:30.155894967Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":true,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 2
  at: "2026-12-29T11:34:30.847257061Z"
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
  tool: http.probe
  args:
    times: 2
  changes: 2
  at: "2026-12-29T11:34:31.307794942Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.075","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.051","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":0}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 3
  changes: 2
  at: "2026-12-29T11:34:34.328036348Z"
  exit: 0
  stdout: |
    {"ended":1798544074}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 2
  at: "2026-12-29T11:34:39.343784086Z"
  exit: 0
  stdout: |
    {"ended":1798544079}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 2
  at: "2026-12-29T11:34:40.174331601Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.143","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.093","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.071","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  tool: web.upstream_errors
  args:
    since: 1798544074
  changes: 2
  at: "2026-12-29T11:34:40.651992232Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798544058
  changes: 2
  at: "2026-12-29T11:34:40.949825894Z"
  exit: 0
  stdout: |
    {"total":26,"unattributed":0,"served_at":0}
    {"from":1798544055,"every":5,"counts":[0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 2
  at: "2026-12-29T11:34:41.707476943Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":0.6,"requests":0,"busy":0.00,"on_cpu":0.00,"host_idle":0.02}
    {"worker_memory":8284160}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: service.test
  args:
    unit: nginx.service
  changes: 2
  at: "2026-12-29T11:34:41.774655516Z"
  exit: 0
  stdout: |
    {"unit":"nginx.service","masked":false}
    {"ok":true}
