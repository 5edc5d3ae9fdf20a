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
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis redis-server: there
  scheduler.late on shop.test: clear
  scheduler.old-rows on shop.test: clear
  site blog.test: there
  site odd.test: there
  site shop.test: there
  the calls of db.list_servers: "2"
  the calls of host.describe: "2"
  the calls of http.probe: "1"
  the calls of http.revisit: "1"
  the calls of php.list_pools: "2"
  the calls of redis.list_servers: "2"
  the calls of web.list_servers: "3"
  the calls of web.name_other: "2"
  the calls of web.replies: "1"
  the calls of web.traffic: "1"
  the calls of web.upstream_errors: "1"
  the calls of woo.shop: "1"
  the calls of wp.cron: "1"
  the calls of wp.list_sites: "2"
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
  the proposal of limit-requests: snapshot [], do [web.limit(19bee34a58be, checkout, any, 6, 3600) web.reload_nginx()], undo [web.lift_limit(19bee34a58be) web.reload_nginx()], validations 2, edits 0, cautions 1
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
  woo.expired-sessions on shop.test: fired for wp_woocommerce_sessions
  woo.orders-pending on shop.test: clear
  woo.private-page-cached on shop.test: clear
  woo.small-failures on shop.test: fired for stripe
  wordpress.wp_cli of host web1: "true"
started_at: "2026-12-29T11:23:07.6159718Z"
run: 19bee34a58be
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
      at: "2026-12-29T11:23:05.49523734Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:23:05.49523734Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:23:05.49523734Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:23:05.49523734Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:23:04.118408493Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:23:04.118408493Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:23:04.118408493Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.118408493Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:23:04.118408493Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:23:04.118408493Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:23:04.118408493Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.118408493Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    changed_at:
      value: 1798543378
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:23:03.756834102Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:23:03.756834102Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:23:03.756834102Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:23:03.756834102Z"
    hostname:
      value: eval-12593
      certainty: verified
      at: "2026-12-29T11:23:03.756834102Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:23:03.756834102Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:23:03.756834102Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:23:03.756834102Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:23:03.756834102Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:23:03.756834102Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:23:03.756834102Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:23:03.756834102Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:23:03.756834102Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:03.756834102Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.065147143Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.118408493Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:03.756834102Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:03.756834102Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:03.756834102Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:23:04.100833457Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.100789909Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:23:04.109803503Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.065147143Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:23:04.065147143Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:23:04.065147143Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:23:04.065147143Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:23:04.416161201Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:23:05.49523734Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:23:04.416161201Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543378
      certainty: inferred
      at: "2026-12-29T11:23:04.100789909Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:23:04.100789909Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:23:04.100789909Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:23:04.100789909Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:23:04.100789909Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:23:04.100789909Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:23:04.100789909Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:23:04.100789909Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:23:07.76134825Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-12593","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543387}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:23:07.979628824Z"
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
  at: "2026-12-29T11:23:08.131514924Z"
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
  at: "2026-12-29T11:23:08.159783922Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543378}}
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
  at: "2026-12-29T11:23:08.268934736Z"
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
  at: "2026-12-29T11:23:08.313488815Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543378,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:23:08.798160759Z"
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
  at: "2026-12-29T11:23:10.114011729Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.139","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.141","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.216","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  tool: wp.scheduler
  args:
    late: 3600
    retention: 3456000
  changes: 0
  at: "2026-12-29T11:23:10.217496471Z"
  exit: 0
  stdout: |
    {"finished":{"table":"wp_actionscheduler_actions","actions":0,"sample":100000}}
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
  at: "2026-12-29T11:23:10.381426113Z"
  exit: 0
  stdout: |
    {"sessions":{"table":"wp_woocommerce_sessions","rows":12000,"expired":11379,"sample":100000}}
    {"gateways":{"name":"stripe","orders":155,"pending":0,"failed":150,"failed_small":150,"earlier":412,"earlier_pending":12}}
    {"pages":["/cart/","/checkout/","/my-account/"]}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.cron
  args:
    late: 3600
  changes: 0
  at: "2026-12-29T11:23:10.461533675Z"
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
  tool: web.replies
  args:
    since: 1798542487
  changes: 0
  at: "2026-12-29T11:23:10.838287826Z"
  exit: 0
  stdout: |
    {"total":11,"unattributed":0,"served_at":0}
    {"from":1798542485,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798542487
  changes: 0
  at: "2026-12-29T11:23:10.889303318Z"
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
  at: "2026-12-29T11:23:11.093891354Z"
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
    since: 1798543267
  changes: 0
  at: "2026-12-29T11:23:11.484044653Z"
  exit: 0
  stdout: |
    {"total":2}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798543381,"at":1798543381}}
    {"kinds":{"kind":"robot","name":"curl","count":2,"clients":1,"urls":2,"first":1798543381,"at":1798543381}}
    {"kinds":{"kind":"parameter","name":"password","count":1,"clients":1,"urls":1,"first":1798543381,"at":1798543381}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:23:11.555347585Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-12593","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543391}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:23:12.034336516Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543378,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:23:12.262466645Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543378,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:23:12.351197402Z"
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
  at: "2026-12-29T11:23:12.513984288Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543378}}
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
  at: "2026-12-29T11:23:12.836147917Z"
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
  at: "2026-12-29T11:23:13.040995369Z"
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
  at: "2026-12-29T11:23:13.771706404Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
