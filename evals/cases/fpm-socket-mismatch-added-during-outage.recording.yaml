format: 1
fault:
  site: shop.test
  subject: /run/php/php8.2-fpm-shop.sock
  pool: shop
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "true"
  db.mysql of host web1: "true"
  disk.fails-requests on shop.test: clear
  files.block-requests on shop.test: unknown
  files.blocked on shop.test: unknown
  files.cut-short on shop.test: unknown
  files.lost-prepend on shop.test: unknown
  fpm php8.4-fpm.service: there
  fpm.not-running on php8.4-fpm.service: clear
  fpm.reloads-drop on shop.test: clear
  fpm.restarted-itself on php8.4-fpm.service: clear
  host web1: there
  http.assets-missing on shop.test: clear
  http.bad-gateway on shop.test: fired for shop.test
  http.broken-page on shop.test: clear
  http.endless-redirect on shop.test: clear
  http.error-page on shop.test: clear
  http.failed-requests on shop.test: fired for shop.test
  http.installer on shop.test: clear
  http.no-answer on shop.test: clear
  http.past-errors on shop.test: clear
  http.php-unproven on shop.test: clear
  http.php-unreachable on shop.test: skipped
  http.server-errors on shop.test: clear
  http.slow on shop.test: clear
  http.turned-away on shop.test: clear
  http.upstream-errors on shop.test: fired for shop.test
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
  pool.crashes-reset on shop.test: clear
  pool.exhausted on shop.test: clear
  pool.limit-logged on shop.test: clear
  pool.neighbour-busy on shop.test: clear
  pool.not-listening on shop.test: clear
  pool.terminates on shop.test: clear
  pool.waits-for-file on shop.test: clear
  pool.waits-for-itself on shop.test: clear
  pool.waits-for-session on shop.test: clear
  pool.waits-outside on shop.test: clear
  pool.workers-crash on shop.test: clear
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis redis-server: there
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.calls-itself on shop.test: skipped
  site.calls-out on shop.test: skipped
  site.database-errors on shop.test: clear
  site.failing-writes on shop.test: clear
  site.new-errors on shop.test after the change: clear
  site.not-served on shop.test: clear
  site.php-answers on shop.test after the change: skipped
  site.php-unproven on shop.test after the change: skipped
  site.serving on shop.test after the change: fired for shop.test
  site.starts-session on shop.test: skipped
  site.still-failing on shop.test after the change: clear
  the calls of db.list_servers: "4"
  the calls of host.describe: "4"
  the calls of host.unit_state: "1"
  the calls of host.wait: "2"
  the calls of http.probe: "3"
  the calls of http.view: "1"
  the calls of php.list_pools: "4"
  the calls of php.log: "1"
  the calls of php.watch_pool: "1"
  the calls of redis.list_servers: "4"
  the calls of web.check_config: "2"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "7"
  the calls of web.locate_upstream: "3"
  the calls of web.name_other: "4"
  the calls of web.ping_upstream: "1"
  the calls of web.reload: "1"
  the calls of web.replies: "2"
  the calls of web.save_upstream: "1"
  the calls of web.set_upstream: "1"
  the calls of web.upstream_errors: "3"
  the calls of wp.errors: "1"
  the calls of wp.files: "1"
  the calls of wp.list_sites: "4"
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
  the proposal of point-site-at-pool: snapshot [web.save_upstream(/etc/nginx/sites-available/shop.test, 04c935013393)], do [web.set_upstream(/etc/nginx/sites-available/shop.test, [14], unix:/run/php/php8.2-fpm-shop.sock) web.reload()], undo [web.restore_upstream(/etc/nginx/sites-available/shop.test, 04c935013393) web.reload()], validations 1, edits 1, cautions 0
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  upstream.absent on shop.test: fired for /run/php/php8.2-fpm-shop.sock
  upstream.denied on shop.test: clear
  upstream.header-too-big on shop.test: clear
  upstream.overflowing on shop.test: clear
  upstream.undeclared on shop.test: fired for /run/php/php8.2-fpm-shop.sock
  web.access_log of site blog.test: "true"
  web.access_log of site odd.test: "true"
  web.access_log of site shop.test: "true"
  web.apache of host web1: "false"
  web.htaccess-rejected on shop.test: clear
  web.limit-reached on shop.test: clear
  web.nginx of host web1: "true"
  web.not-running on shop.test: clear
  web.supported of site blog.test: "true"
  web.supported of site odd.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver nginx: "true"
  web.workers-crash on shop.test: clear
  webserver nginx: there
  wordpress.wp_cli of host web1: "true"
  wp.answers-unavailable on shop.test: clear
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.maintenance-stuck on shop.test: unknown
  wp.settings-unknown on shop.test: clear
  wp.updating on shop.test: unknown
started_at: "2026-12-29T10:14:08.839002272Z"
run: 04c935013393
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
      at: "2026-12-29T10:14:08.80822679Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T10:14:08.80822679Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:08.80822679Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T10:14:08.80822679Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T10:14:08.80822679Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:14:08.80822679Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:08.80822679Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T10:14:06.445499646Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T10:14:06.445499646Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T10:14:06.445499646Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:06.445499646Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T10:14:06.445499646Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T10:14:06.445499646Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T10:14:06.445499646Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:06.445499646Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    changed_at:
      value: 1798539240
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T10:14:05.99454369Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T10:14:05.99454369Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T10:14:05.99454369Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:05.99454369Z"
    hostname:
      value: eval-4112
      certainty: verified
      at: "2026-12-29T10:14:05.99454369Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T10:14:05.99454369Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T10:14:05.99454369Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T10:14:05.99454369Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T10:14:05.99454369Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T10:14:05.99454369Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T10:14:05.99454369Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:05.99454369Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:05.99454369Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:05.99454369Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:06.435522598Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:06.445499646Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:05.99454369Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:05.99454369Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:05.99454369Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:06.514855274Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:06.514777764Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:06.391837784Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:06.435522598Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T10:14:06.435522598Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T10:14:06.435522598Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T10:14:06.435522598Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:14:08.80822679Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:14:08.80822679Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:08.80822679Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:14:08.80822679Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:14:08.80822679Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:14:08.80822679Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:08.80822679Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:14:08.80822679Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:14:08.80822679Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:14:08.80822679Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:08.80822679Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:14:08.80822679Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    upstream_open:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    upstreams:
      value:
      - /run/php/php8.2-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: inferred
      at: "2026-12-29T10:14:07.40536668Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:07.40536668Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798539244
      certainty: inferred
      at: "2026-12-29T10:14:06.514777764Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T10:14:06.514777764Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:06.514777764Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:06.514777764Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T10:14:06.514777764Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.2-fpm-shop.sock
      - /run/php/php8.4-fpm-odd.sock
      certainty: inferred
      at: "2026-12-29T10:14:06.514777764Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T10:14:06.514777764Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:06.514777764Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:14:09.081745626Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-4112","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539249}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:14:09.453554611Z"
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
  at: "2026-12-29T10:14:09.580795298Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539240}}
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
  at: "2026-12-29T10:14:09.632321826Z"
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
  at: "2026-12-29T10:14:09.701319127Z"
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
  at: "2026-12-29T10:14:09.80747966Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539244,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:14:10.665991233Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.2-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T10:14:10.691520911Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":502,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T10:14:10.757099194Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539240,"changed_at":1798539240}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T10:14:11.044636822Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.002","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.000","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.000","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T10:14:11.64127162Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":0.7,"requests":0,"busy":0.00,"on_cpu":0.00,"host_idle":0.09}
    {"worker_memory":11784192}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798538348
  changes: 0
  at: "2026-12-29T10:14:11.654924674Z"
  exit: 0
  stdout: |
    {"total":9,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":7,"at":1798539251}}
    {"from":1798538345,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,1,4]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798538348
  changes: 0
  at: "2026-12-29T10:14:11.956970736Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.2-fpm-shop.sock","count":7,"first":1798539244,"at":1798539251,"times":[1798539244,1798539245,1798539250,1798539251]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798538348
  changes: 0
  at: "2026-12-29T10:14:12.061269898Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798538348
  changes: 0
  at: "2026-12-29T10:14:12.217834734Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.2-fpm-shop.sock failed (2: No such file or directory) while connecting to upstream","count":7,"first":1798539244,"at":1798539251}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T10:14:12.364668963Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T10:14:12.902757479Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.2-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T10:14:12.958162242Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/shop.test","lines":[14],"written":"unix:/run/php/php8.2-fpm-shop.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":14,"text":"fastcgi_pass unix:/run/php/php8.2-fpm-shop.sock;"}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798539244
  changes: 0
  at: "2026-12-29T10:14:13.082363314Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.2-fpm-shop.sock","count":7,"first":1798539244,"at":1798539251,"times":[1798539244,1798539245,1798539250,1798539251]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T10:14:13.241541014Z"
  exit: 1
  stdout: ""
  stderr: |
    the user that runs the PHP of shop.test is not known
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:14:13.385379167Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-4112","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539253}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:13.674485268Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539244,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:13.925757016Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539244,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:14:14.041170401Z"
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
  at: "2026-12-29T10:14:14.209318535Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539240}}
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
  at: "2026-12-29T10:14:14.424104879Z"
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
  at: "2026-12-29T10:14:14.617132947Z"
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
  at: "2026-12-29T10:14:15.284016511Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.2-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.check_config
  changes: 0
  at: "2026-12-29T10:14:15.591350735Z"
  exit: 0
  stdout: |
    {"rejected":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T10:14:15.601208768Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/shop.test","lines":[14],"written":"unix:/run/php/php8.2-fpm-shop.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":14,"text":"fastcgi_pass unix:/run/php/php8.2-fpm-shop.sock;"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:14:15.650313626Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-4112","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539255}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:15.853441276Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539244,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:16.046956442Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539244,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:14:16.129759843Z"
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
  at: "2026-12-29T10:14:16.32779278Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539240}}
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
  at: "2026-12-29T10:14:16.497652593Z"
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
  at: "2026-12-29T10:14:16.604578441Z"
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
  at: "2026-12-29T10:14:16.871063089Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.2-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T10:14:17.08819446Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/shop.test","lines":[14],"written":"unix:/run/php/php8.2-fpm-shop.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":14,"text":"fastcgi_pass unix:/run/php/php8.2-fpm-shop.sock;"}}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.check_config
  changes: 0
  at: "2026-12-29T10:14:17.113985702Z"
  exit: 0
  stdout: |
    {"rejected":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.save_upstream
  args:
    file: /etc/nginx/sites-available/shop.test
    id: 04c935013393
  changes: 0
  at: "2026-12-29T10:14:17.543093841Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/04c935013393/vhost-shop.test"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.set_upstream
  args:
    file: /etc/nginx/sites-available/shop.test
    lines:
    - 14
    written: unix:/run/php/php8.2-fpm-shop.sock
  changes: 1
  at: "2026-12-29T10:14:17.795073754Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/shop.test"}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.reload
  changes: 2
  at: "2026-12-29T10:14:19.002288837Z"
  exit: 0
  stdout: |
    {"reloaded":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 3
  at: "2026-12-29T10:14:20.069305673Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-4112","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539260}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T10:14:20.309443383Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539257,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T10:14:20.567529381Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539257,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-29T10:14:20.721888942Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 3
  at: "2026-12-29T10:14:20.95032737Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539240}}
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
  changes: 3
  at: "2026-12-29T10:14:21.188150612Z"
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
  changes: 3
  at: "2026-12-29T10:14:21.346711069Z"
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
  changes: 3
  at: "2026-12-29T10:14:21.900751754Z"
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
  changes: 3
  at: "2026-12-29T10:14:22.383445247Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.099","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.085","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  changes: 3
  at: "2026-12-29T10:14:25.396503883Z"
  exit: 0
  stdout: |
    {"ended":1798539265}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-29T10:14:30.409649819Z"
  exit: 0
  stdout: |
    {"ended":1798539270}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-29T10:14:31.049525179Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.080","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.123","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.048","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798539265
  changes: 3
  at: "2026-12-29T10:14:31.338777003Z"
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
    since: 1798539248
  changes: 3
  at: "2026-12-29T10:14:31.538426137Z"
  exit: 0
  stdout: |
    {"total":17,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":4,"at":1798539251}}
    {"from":1798539245,"every":5,"counts":[0,4,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
