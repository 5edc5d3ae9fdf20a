format: 1
fault:
  site: blog.test
  subject: 127.0.0.1:9001
  pool: blog
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "true"
  db.mysql of host web1: "true"
  disk.fails-requests on blog.test: clear
  files.block-requests on blog.test: unknown
  files.blocked on blog.test: unknown
  files.cut-short on blog.test: unknown
  files.lost-prepend on blog.test: unknown
  fpm php8.4-fpm.service: there
  fpm.not-running on php8.4-fpm.service: clear
  fpm.reloads-drop on blog.test: clear
  fpm.restarted-itself on php8.4-fpm.service: clear
  host web1: there
  http.assets-missing on blog.test: clear
  http.bad-gateway on blog.test: fired for blog.test
  http.broken-page on blog.test: clear
  http.endless-redirect on blog.test: clear
  http.error-page on blog.test: clear
  http.failed-requests on blog.test: clear
  http.installer on blog.test: clear
  http.no-answer on blog.test: clear
  http.past-errors on blog.test: clear
  http.php-unproven on blog.test: clear
  http.php-unreachable on blog.test: skipped
  http.server-errors on blog.test: clear
  http.slow on blog.test: clear
  http.turned-away on blog.test: clear
  http.upstream-errors on blog.test: clear
  init.systemd of host web1: "true"
  outside.cdn-fails on blog.test: clear
  outside.origin-answers on blog.test: clear
  outside.unreachable on blog.test: clear
  outside.wrong-address on blog.test: clear
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site odd.test: "true"
  php.fpm of site shop.test: "true"
  pool blog: there
  pool odd: there
  pool shop: there
  pool www: there
  pool.crashes-reset on blog.test: clear
  pool.exhausted on blog.test: clear
  pool.limit-logged on blog.test: clear
  pool.neighbour-busy on blog.test: clear
  pool.not-listening on blog.test: clear
  pool.terminates on blog.test: clear
  pool.waits-for-file on blog.test: clear
  pool.waits-for-itself on blog.test: clear
  pool.waits-for-session on blog.test: clear
  pool.waits-outside on blog.test: clear
  pool.workers-crash on blog.test: clear
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis redis-server: there
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.calls-itself on blog.test: skipped
  site.calls-out on blog.test: skipped
  site.database-errors on blog.test: clear
  site.failing-writes on blog.test: clear
  site.new-errors on blog.test after the change: clear
  site.not-served on blog.test: clear
  site.php-answers on blog.test after the change: skipped
  site.php-unproven on blog.test after the change: skipped
  site.serving on blog.test after the change: fired for blog.test
  site.starts-session on blog.test: skipped
  site.still-failing on blog.test after the change: clear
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
  the proposal of point-site-at-pool: snapshot [web.save_upstream(/etc/nginx/sites-available/blog.test, 04ccce00cf4b)], do [web.set_upstream(/etc/nginx/sites-available/blog.test, [2], 127.0.0.1:9001) web.reload()], undo [web.restore_upstream(/etc/nginx/sites-available/blog.test, 04ccce00cf4b) web.reload()], validations 1, edits 1, cautions 0
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  upstream.absent on blog.test: fired for 127.0.0.1:9001
  upstream.denied on blog.test: clear
  upstream.header-too-big on blog.test: clear
  upstream.overflowing on blog.test: clear
  upstream.undeclared on blog.test: fired for 127.0.0.1:9001
  web.access_log of site blog.test: "true"
  web.access_log of site odd.test: "true"
  web.access_log of site shop.test: "true"
  web.apache of host web1: "false"
  web.htaccess-rejected on blog.test: clear
  web.limit-reached on blog.test: clear
  web.nginx of host web1: "true"
  web.not-running on blog.test: clear
  web.supported of site blog.test: "true"
  web.supported of site odd.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver nginx: "true"
  web.workers-crash on blog.test: clear
  webserver nginx: there
  wordpress.wp_cli of host web1: "true"
  wp.answers-unavailable on blog.test: clear
  wp.config-missing on blog.test: clear
  wp.core-missing on blog.test: clear
  wp.maintenance-stuck on blog.test: unknown
  wp.settings-unknown on blog.test: clear
  wp.updating on blog.test: unknown
started_at: "2026-12-29T10:14:57.845379801Z"
run: 04ccce00cf4b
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
      at: "2026-12-29T10:14:56.957785687Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T10:14:56.957785687Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:56.957785687Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T10:14:56.957785687Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T10:14:56.957785687Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:14:56.957785687Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:56.957785687Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T10:14:54.940965633Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T10:14:54.940965633Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T10:14:54.940965633Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:54.940965633Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T10:14:54.940965633Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T10:14:54.940965633Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T10:14:54.940965633Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:54.940965633Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    changed_at:
      value: 1798539283
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T10:14:54.603863367Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T10:14:54.603863367Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T10:14:54.603863367Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:54.603863367Z"
    hostname:
      value: eval-17562
      certainty: verified
      at: "2026-12-29T10:14:54.603863367Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T10:14:54.603863367Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T10:14:54.603863367Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T10:14:54.603863367Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T10:14:54.603863367Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T10:14:54.603863367Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T10:14:54.603863367Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:54.603863367Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:54.603863367Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:54.603863367Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.094039234Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:54.940965633Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:54.603863367Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:54.603863367Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:54.603863367Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:55.205139741Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.20495458Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:55.04127024Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.094039234Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T10:14:55.094039234Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T10:14:55.094039234Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T10:14:55.094039234Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:14:56.957785687Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:14:56.957785687Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:56.957785687Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:14:56.957785687Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:14:56.957785687Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:14:56.957785687Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:56.957785687Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:14:56.957785687Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:14:56.957785687Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:14:56.957785687Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:56.957785687Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:14:55.768200417Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:14:56.957785687Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:55.768200417Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798539283
      certainty: inferred
      at: "2026-12-29T10:14:55.20495458Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T10:14:55.20495458Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:55.20495458Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:55.20495458Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T10:14:55.20495458Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T10:14:55.20495458Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T10:14:55.20495458Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:55.20495458Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:14:58.046563612Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-17562","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539298}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:14:58.334096231Z"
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
  at: "2026-12-29T10:14:58.515764239Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539297}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9002","listening":true,"manager":"dynamic","max_children":5}}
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
  at: "2026-12-29T10:14:58.528280325Z"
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
  at: "2026-12-29T10:14:58.536015423Z"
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
  at: "2026-12-29T10:14:58.606256431Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539283,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:14:58.952388307Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/blog/public
    name: blog.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T10:14:58.978755092Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":502,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T10:14:59.021619134Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539297,"changed_at":1798539297}
- target:
    host: web1
    kind: site
    key: /var/www/blog/public
    name: blog.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T10:14:59.321414789Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://blog.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://blog.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://blog.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/blog/public
    name: blog.test
  tool: web.replies
  args:
    since: 1798538397
  changes: 0
  at: "2026-12-29T10:14:59.612086129Z"
  exit: 0
  stdout: |
    {"total":9,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":7,"at":1798539299}}
    {"from":1798538395,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,7]}
    {"log":"/var/log/nginx/blog.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/blog/public
    name: blog.test
  tool: web.upstream_errors
  args:
    since: 1798538397
  changes: 0
  at: "2026-12-29T10:14:59.751355303Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"refused","socket":"127.0.0.1:9001","count":7,"first":1798539297,"at":1798539299,"times":[1798539297,1798539298,1798539299]}}
    {"log":"/var/log/nginx/blog.error.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/blog
    name: blog
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T10:14:59.784123739Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":0.6,"requests":0,"busy":0.00,"on_cpu":0.00,"host_idle":0.15}
    {"worker_memory":151552}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/blog
    name: blog
  tool: php.log
  args:
    since: 1798538397
  changes: 0
  at: "2026-12-29T10:14:59.961661444Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/blog/public
    name: blog.test
  tool: wp.errors
  args:
    since: 1798538397
  changes: 0
  at: "2026-12-29T10:14:59.962993472Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() failed (111: Connection refused) while connecting to upstream","count":7,"first":1798539297,"at":1798539299}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T10:15:00.056908454Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/blog/public
    name: blog.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T10:15:00.548294808Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"refused","socket":"127.0.0.1:9001"}}
    {"answered":false}
- target:
    host: web1
    kind: site
    key: /var/www/blog/public
    name: blog.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T10:15:00.553244367Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/blog.test","lines":[2],"written":"127.0.0.1:9001","shared_with":[],"obstacle":""}
    {"passes":{"line":2,"text":"server 127.0.0.1:9001;"}}
- target:
    host: web1
    kind: site
    key: /var/www/blog/public
    name: blog.test
  tool: web.upstream_errors
  args:
    since: 1798539283
  changes: 0
  at: "2026-12-29T10:15:00.644159581Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"refused","socket":"127.0.0.1:9001","count":7,"first":1798539297,"at":1798539299,"times":[1798539297,1798539298,1798539299]}}
    {"log":"/var/log/nginx/blog.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/blog/public
    name: blog.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T10:15:00.735081069Z"
  exit: 1
  stdout: ""
  stderr: |
    the user that runs the PHP of blog.test is not known
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:15:00.804016312Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-17562","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539300}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:15:01.009314994Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539283,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:15:01.193627462Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539283,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:15:01.261842897Z"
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
  at: "2026-12-29T10:15:01.381223601Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539297}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9002","listening":true,"manager":"dynamic","max_children":5}}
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
  at: "2026-12-29T10:15:01.491800409Z"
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
  at: "2026-12-29T10:15:01.634087058Z"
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
  at: "2026-12-29T10:15:01.978259535Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/blog/public
    name: blog.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T10:15:02.209590612Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/blog.test","lines":[2],"written":"127.0.0.1:9001","shared_with":[],"obstacle":""}
    {"passes":{"line":2,"text":"server 127.0.0.1:9001;"}}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.check_config
  changes: 0
  at: "2026-12-29T10:15:02.213751659Z"
  exit: 0
  stdout: |
    {"rejected":""}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:15:02.259209732Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-17562","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539302}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:15:02.417758851Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539283,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:15:02.569181549Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539283,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:15:02.630482393Z"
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
  at: "2026-12-29T10:15:02.741187085Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539297}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9002","listening":true,"manager":"dynamic","max_children":5}}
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
  at: "2026-12-29T10:15:02.844798059Z"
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
  at: "2026-12-29T10:15:02.932798618Z"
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
  at: "2026-12-29T10:15:03.239534796Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/blog/public
    name: blog.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T10:15:03.551565595Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/blog.test","lines":[2],"written":"127.0.0.1:9001","shared_with":[],"obstacle":""}
    {"passes":{"line":2,"text":"server 127.0.0.1:9001;"}}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.check_config
  changes: 0
  at: "2026-12-29T10:15:03.568013143Z"
  exit: 0
  stdout: |
    {"rejected":""}
- target:
    host: web1
    kind: site
    key: /var/www/blog/public
    name: blog.test
  tool: web.save_upstream
  args:
    file: /etc/nginx/sites-available/blog.test
    id: 04ccce00cf4b
  changes: 0
  at: "2026-12-29T10:15:03.745118519Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/04ccce00cf4b/vhost-blog.test"}
- target:
    host: web1
    kind: site
    key: /var/www/blog/public
    name: blog.test
  tool: web.set_upstream
  args:
    file: /etc/nginx/sites-available/blog.test
    lines:
    - 2
    written: 127.0.0.1:9001
  changes: 1
  at: "2026-12-29T10:15:03.981981261Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/blog.test"}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.reload
  changes: 2
  at: "2026-12-29T10:15:05.138317876Z"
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
  at: "2026-12-29T10:15:06.046312045Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-17562","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539306}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T10:15:06.185561548Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539304,"upstreams":["127.0.0.1:9002","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T10:15:06.352362825Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539304,"upstreams":["127.0.0.1:9002","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-29T10:15:06.434618759Z"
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
  at: "2026-12-29T10:15:06.574040565Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539297}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9002","listening":true,"manager":"dynamic","max_children":5}}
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
  at: "2026-12-29T10:15:06.739653817Z"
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
  at: "2026-12-29T10:15:06.854389519Z"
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
  at: "2026-12-29T10:15:07.23910531Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9002"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/blog/public
    name: blog.test
  tool: http.probe
  args:
    times: 2
  changes: 3
  at: "2026-12-29T10:15:08.182027148Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.627","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://blog.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.081","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://blog.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T10:15:11.19654089Z"
  exit: 0
  stdout: |
    {"ended":1798539311}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-29T10:15:16.226955418Z"
  exit: 0
  stdout: |
    {"ended":1798539316}
- target:
    host: web1
    kind: site
    key: /var/www/blog/public
    name: blog.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-29T10:15:17.175720213Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.107","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://blog.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.117","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://blog.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.127","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://blog.test/","leads_to":"","loop":""}}
    {"failed":0}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /var/www/blog/public
    name: blog.test
  tool: web.upstream_errors
  args:
    since: 1798539311
  changes: 3
  at: "2026-12-29T10:15:17.692370854Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/blog.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/blog/public
    name: blog.test
  tool: web.replies
  args:
    since: 1798539297
  changes: 3
  at: "2026-12-29T10:15:18.078383032Z"
  exit: 0
  stdout: |
    {"total":20,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":7,"at":1798539299}}
    {"from":1798539295,"every":5,"counts":[7,0,0,0,0]}
    {"log":"/var/log/nginx/blog.access.log"}
