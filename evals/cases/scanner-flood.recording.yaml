format: 1
fault:
  site: shop.test
  subject: shop.test
  remediable: true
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
  disk.fails-requests on shop.test: clear
  files.block-requests on shop.test: clear
  files.blocked on shop.test: clear
  files.cut-short on shop.test: clear
  files.lost-prepend on shop.test: clear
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
  perf.evenly-slow on shop.test: skipped
  perf.slow-part on shop.test: skipped
  php.cache-at-fault on shop.test: clear
  php.code-error on shop.test: clear
  php.extension-missing on shop.test: clear
  php.fails-apart on shop.test: clear
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site odd.test: "true"
  php.fpm of site shop.test: "true"
  php.lost-prepend on shop.test: clear
  php.memory-limit on shop.test: clear
  php.other-fatal on shop.test: clear
  php.parent-lacks-name on shop.test: clear
  php.parse-error on shop.test: clear
  php.plugin-ends-page on shop.test: clear
  php.plugins-conflict on shop.test: clear
  php.stale-code on shop.test: skipped
  php.time-limit on shop.test: clear
  pool blog: there
  pool odd: there
  pool shop: there
  pool www: there
  pool.crashes-reset on shop.test: clear
  pool.exhausted on shop.test: fired for shop
  pool.full-of-quick-requests on shop: fired for shop
  pool.limit-logged on shop.test: fired for shop
  pool.neighbour-busy on shop.test: clear
  pool.not-listening on shop.test: clear
  pool.relieved on shop after the change: fired for shop
  pool.room-to-grow on shop: fired for shop
  pool.still-full on shop after the change: clear
  pool.terminates on shop.test: clear
  pool.waits-for-file on shop.test: clear
  pool.waits-for-itself on shop.test: clear
  pool.waits-for-session on shop.test: clear
  pool.waits-outside on shop.test: clear
  pool.workers-crash on shop.test: clear
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  process.astray on web1: clear
  process.heavy-io on web1: clear
  process.importing on web1: clear
  process.runaway on web1: clear
  process.runners-overlap on web1: clear
  redis redis-server: there
  redis.no-answer on shop.test: skipped
  redis.refuses-writes on shop.test: skipped
  redis.shared-keys on shop.test: clear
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
  the calls of db.activity: "1"
  the calls of db.list_servers: "4"
  the calls of db.missing_indexes: "1"
  the calls of db.status: "1"
  the calls of host.describe: "4"
  the calls of host.memory: "1"
  the calls of host.processes: "1"
  the calls of host.unit_state: "1"
  the calls of host.wait: "2"
  the calls of http.probe: "3"
  the calls of http.view: "1"
  the calls of php.list_pools: "4"
  the calls of php.log: "1"
  the calls of php.watch_pool: "2"
  the calls of php.watch_waits: "1"
  the calls of redis.list_servers: "4"
  the calls of service.test: "1"
  the calls of web.cut_files: "1"
  the calls of web.limit: "1"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.ping_upstream: "1"
  the calls of web.reload_nginx: "1"
  the calls of web.replies: "2"
  the calls of web.traffic: "1"
  the calls of web.upstream_errors: "3"
  the calls of wp.errors: "1"
  the calls of wp.files: "1"
  the calls of wp.list_sites: "4"
  the calls of wp.php: "1"
  the calls of wp.rehearse: "1"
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
  the proposal of limit-requests: snapshot [], do [web.limit(ac0a7cd09ed9, scanner, any, 30, 3600) web.reload_nginx()], undo [web.lift_limit(ac0a7cd09ed9) web.reload_nginx()], validations 2, edits 0, cautions 0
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
  traffic.scanner-flood on shop.test: fired for shop.test
  upstream.absent on shop.test: clear
  upstream.denied on shop.test: clear
  upstream.header-too-big on shop.test: clear
  upstream.overflowing on shop.test: fired for shop.test
  upstream.undeclared on shop.test: clear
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
  wp.maintenance-stuck on shop.test: clear
  wp.settings-unknown on shop.test: clear
  wp.updating on shop.test: clear
started_at: "2026-12-29T11:31:54.00057941Z"
run: ac0a7cd09ed9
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
      at: "2026-12-29T11:31:45.070586897Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:31:45.070586897Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:31:45.070586897Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:31:45.070586897Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:31:42.459654395Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:31:42.459654395Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:31:42.459654395Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:42.459654395Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:31:42.459654395Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:31:42.459654395Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:31:42.459654395Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:42.459654395Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    changed_at:
      value: 1798543892
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:31:41.84942744Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:31:41.84942744Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:31:41.84942744Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:41.84942744Z"
    hostname:
      value: eval-8042
      certainty: verified
      at: "2026-12-29T11:31:41.84942744Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:31:41.84942744Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:31:41.84942744Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:31:41.84942744Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:31:41.84942744Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:31:41.84942744Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:31:41.84942744Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:41.84942744Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:41.84942744Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:41.84942744Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:42.420941191Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:42.459654395Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:41.84942744Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:41.84942744Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:41.84942744Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:42.592757308Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:42.592684297Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:42.321789395Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:42.420941191Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:31:42.420941191Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:31:42.420941191Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:31:42.420941191Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:31:43.892026249Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:31:45.070586897Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:31:43.892026249Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543892
      certainty: inferred
      at: "2026-12-29T11:31:42.592684297Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:31:42.592684297Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:31:42.592684297Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:31:42.592684297Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:31:42.592684297Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:31:42.592684297Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:31:42.592684297Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:31:42.592684297Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:31:54.299250339Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-8042","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543914}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:31:54.783476954Z"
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
  at: "2026-12-29T11:31:54.9373676Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543905}}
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
  at: "2026-12-29T11:31:55.01054629Z"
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
  at: "2026-12-29T11:31:55.029199081Z"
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
  at: "2026-12-29T11:31:55.158374156Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543892,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:31:55.951739333Z"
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
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T11:31:56.060836477Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798543905,"changed_at":1798543905}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T11:31:56.80037083Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":200,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"link\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T11:31:58.405652008Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.985","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.913","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.003","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":1}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798543014
  changes: 0
  at: "2026-12-29T11:31:59.263301648Z"
  exit: 0
  stdout: |
    {"total":205,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":87,"at":1798543918}}
    {"from":1798543010,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,29,32,26]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798543014
  changes: 0
  at: "2026-12-29T11:31:59.480694691Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":87,"first":1798543906,"at":1798543918,"times":[1798543906,1798543907,1798543908,1798543909,1798543910,1798543911,1798543912,1798543913,1798543914,1798543915,1798543916,1798543917,1798543918]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T11:31:59.716835504Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":7},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9}]}
    {"seconds":3.4,"requests":37,"busy":5.00,"on_cpu":0.15,"host_idle":0.01}
    {"worker_memory":2938470}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798543014
  changes: 0
  at: "2026-12-29T11:32:00.336562894Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":91,"first":1798543906,"at":1798543919}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798543014
  changes: 0
  at: "2026-12-29T11:32:00.442866657Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798543909,"at":1798543909,"around":[1798543908,1798543909,1798543910]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: "2026-12-29T11:32:00.57459249Z"
  exit: 0
  stdout: |
    {"available":"23288740 KiB"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T11:32:01.32398827Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"silent","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798543798
  changes: 0
  at: "2026-12-29T11:32:01.533521349Z"
  exit: 0
  stdout: |
    {"total":238}
    {"kinds":{"kind":"not-found","name":"","count":200,"clients":1,"urls":200,"first":1798543897,"at":1798543921}}
    {"kinds":{"kind":"robot","name":"curl","count":3,"clients":1,"urls":2,"first":1798543897,"at":1798543899}}
    {"kinds":{"kind":"parameter","name":"password","count":1,"clients":1,"urls":1,"first":1798543897,"at":1798543897}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798543892
  changes: 0
  at: "2026-12-29T11:32:01.562157719Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":101,"first":1798543906,"at":1798543921,"times":[1798543906,1798543907,1798543908,1798543909,1798543910,1798543911,1798543912,1798543913,1798543914,1798543915,1798543916,1798543917,1798543918,1798543919,1798543920,1798543921]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T11:32:01.640940944Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T11:32:02.356898335Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"5.0"}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T11:32:02.65803007Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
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
  at: "2026-12-29T11:32:02.685582355Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T11:32:02.943288999Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":5,"idle":5,"oldest":0}}
    {"disk_reads":4,"reads":166}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T11:32:03.631575061Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.05,"demand":0.05,"io_stall":0.02}
    {"memory":25273536512,"available":23862366208,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.01,"demand":0.01,"memory":131895296,"io":678651,"blocked":0.0,"oldest":31,"newest":31}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":5,"cpu":0.01,"demand":0.01,"memory":50343936,"io":0,"serving":0.01}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":7905280}}
    {"pools":{"name":"shop","worker_memory":10354688}}
    {"pools":{"name":"blog","worker_memory":7905280}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T11:32:03.710823459Z"
  exit: 0
  stdout: |
    {"outcome":"whole","parent":""}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T11:32:04.044730711Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T11:32:04.445272551Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":22880256}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:32:04.56670604Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-8042","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543924}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:32:04.821412407Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543892,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:32:05.196420926Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543892,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:32:05.29274714Z"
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
  at: "2026-12-29T11:32:05.66517826Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543905}}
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
  at: "2026-12-29T11:32:05.957638233Z"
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
  at: "2026-12-29T11:32:06.136117999Z"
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
  at: "2026-12-29T11:32:06.973756441Z"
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
  at: "2026-12-29T11:32:07.152958748Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-8042","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543927}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:32:07.676182805Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543892,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:32:08.180435344Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543892,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:32:08.275950791Z"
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
  at: "2026-12-29T11:32:08.450790601Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543905}}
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
  at: "2026-12-29T11:32:08.640581353Z"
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
  at: "2026-12-29T11:32:08.762234889Z"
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
  at: "2026-12-29T11:32:09.117683002Z"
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
    id: ac0a7cd09ed9
    kind: scanner
    name: any
    per_minute: 30
    seconds: 3600
  changes: 0
  at: "2026-12-29T11:32:09.590939359Z"
  exit: 0
  stdout: |
    {"expires":1798547600}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.reload_nginx
  changes: 1
  at: "2026-12-29T11:32:10.848448446Z"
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
  at: "2026-12-29T11:32:11.068454483Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-8042","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543931}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-29T11:32:11.2701448Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543929,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-29T11:32:11.555438411Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543929,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 2
  at: "2026-12-29T11:32:11.670774719Z"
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
  at: "2026-12-29T11:32:11.883497985Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543905}}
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
  at: "2026-12-29T11:32:12.099433088Z"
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
  at: "2026-12-29T11:32:12.305779907Z"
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
  at: "2026-12-29T11:32:12.819074275Z"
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
  at: "2026-12-29T11:32:13.308126223Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.079","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.069","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T11:32:16.356176855Z"
  exit: 0
  stdout: |
    {"ended":1798543936}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 2
  at: "2026-12-29T11:32:21.38603033Z"
  exit: 0
  stdout: |
    {"ended":1798543941}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 2
  at: "2026-12-29T11:32:22.015704196Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.047","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.133","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.070","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798543936
  changes: 2
  at: "2026-12-29T11:32:22.292184418Z"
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
    since: 1798543914
  changes: 2
  at: "2026-12-29T11:32:22.673197476Z"
  exit: 0
  stdout: |
    {"total":483,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":103,"at":1798543930}}
    {"from":1798543910,"every":5,"counts":[7,32,31,30,3,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 2
  at: "2026-12-29T11:32:25.903506503Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":4,"queued":0},{"busy":4,"queued":0},{"busy":4,"queued":0},{"busy":4,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0}]}
    {"seconds":3.0,"requests":19,"busy":2.85,"on_cpu":0.00,"host_idle":0.03}
    {"worker_memory":3103130}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: service.test
  args:
    unit: nginx.service
  changes: 2
  at: "2026-12-29T11:32:25.952629416Z"
  exit: 0
  stdout: |
    {"unit":"nginx.service","masked":false}
    {"ok":true}
