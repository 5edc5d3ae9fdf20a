format: 1
fault:
  site: shop.test
  subject: min_price
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "true"
  db.busy on shop.test: fired for shop.test
  db.index-missing on shop.test: clear
  db.lock-waiters on shop.test: clear
  db.mysql of host web1: "true"
  db.neighbour-busy on shop.test: clear
  db.pool-too-small on mariadb: clear
  db.repeated-scan on shop.test: fired for wp_postmeta
  db.scan-holds-workers on shop.test: fired for wp_postmeta
  db.site-share on shop.test: fired for shop
  disk.fails-requests on shop.test: clear
  files.block-requests on shop.test: clear
  files.blocked on shop.test: clear
  files.cut-short on shop.test: clear
  files.lost-prepend on shop.test: clear
  fpm php8.4-fpm.service: there
  fpm.config-error on php8.4-fpm.service: clear
  fpm.config-valid on php8.4-fpm.service: fired for php8.4-fpm.service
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
  php.fails-apart on shop.test: skipped
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site odd.test: "true"
  php.fpm of site shop.test: "true"
  php.lost-prepend on shop.test: clear
  php.memory-limit on shop.test: clear
  php.other-fatal on shop.test: clear
  php.parent-lacks-name on shop.test: skipped
  php.parse-error on shop.test: clear
  php.plugin-ends-page on shop.test: skipped
  php.plugins-conflict on shop.test: clear
  php.stale-code on shop.test: skipped
  php.time-limit on shop.test: clear
  pool blog: there
  pool odd: there
  pool shop: there
  pool www: there
  pool.crashes-reset on shop.test: clear
  pool.exhausted on shop.test: fired for shop
  pool.limit-logged on shop.test: fired for shop
  pool.neighbour-busy on shop.test: clear
  pool.not-listening on shop.test: clear
  pool.relieved on shop after the change: fired for shop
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
  scheduler.late on shop.test: clear
  scheduler.old-rows on shop.test: clear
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
  the calls of db.schemas: "1"
  the calls of db.status: "1"
  the calls of host.describe: "4"
  the calls of host.processes: "1"
  the calls of host.unit_state: "1"
  the calls of host.wait: "2"
  the calls of http.probe: "3"
  the calls of http.view: "1"
  the calls of php.check_config: "1"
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
  the calls of wp.options: "1"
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
  the proposal of limit-requests: snapshot [], do [web.limit(967d2ba0dc6a, parameter, min_price, 30, 3600) web.reload_nginx()], undo [web.lift_limit(967d2ba0dc6a) web.reload_nginx()], validations 2, edits 0, cautions 0
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  traffic.checkouts on shop.test: clear
  traffic.crawler-flood on shop.test: clear
  traffic.facet-crawl on shop.test: fired for min_price
  traffic.login-flood on shop.test: clear
  traffic.lopsided on shop.test: clear
  traffic.ordinary on shop.test: clear
  traffic.polling on shop.test: clear
  traffic.scanner-flood on shop.test: clear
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
  wp.autoload-large on shop.test: clear
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.maintenance-stuck on shop.test: clear
  wp.settings-unknown on shop.test: clear
  wp.updating on shop.test: clear
started_at: "2026-12-29T11:25:44.188459232Z"
run: 967d2ba0dc6a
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
      at: "2026-12-29T11:25:35.243191904Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:25:35.243191904Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:25:35.243191904Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:25:35.243191904Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:25:33.600564822Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:25:33.600564822Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:25:33.600564822Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:33.600564822Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:25:33.600564822Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:25:33.600564822Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:25:33.600564822Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:33.600564822Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    changed_at:
      value: 1798543524
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:25:33.036064313Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:25:33.036064313Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:25:33.036064313Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:25:33.036064313Z"
    hostname:
      value: eval-5251
      certainty: verified
      at: "2026-12-29T11:25:33.036064313Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:25:33.036064313Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:25:33.036064313Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:25:33.036064313Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:25:33.036064313Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:25:33.036064313Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:25:33.036064313Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:25:33.036064313Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:25:33.036064313Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:33.036064313Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:33.642754661Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:33.600564822Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:33.036064313Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:33.036064313Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:33.036064313Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:25:33.693914602Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:33.693849055Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:25:33.629477287Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:33.642754661Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:25:33.642754661Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:25:33.642754661Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:25:33.642754661Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:25:34.298246389Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:25:35.243191904Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:25:34.298246389Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543524
      certainty: inferred
      at: "2026-12-29T11:25:33.693849055Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:25:33.693849055Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:25:33.693849055Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:25:33.693849055Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:25:33.693849055Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:25:33.693849055Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:25:33.693849055Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:25:33.693849055Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:25:44.465585316Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-5251","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543544}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:25:44.840676026Z"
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
  at: "2026-12-29T11:25:45.111165857Z"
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
  at: "2026-12-29T11:25:45.156307033Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543535}}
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
  at: "2026-12-29T11:25:45.210353924Z"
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
  at: "2026-12-29T11:25:45.315517895Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543535,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:25:46.277945604Z"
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
  at: "2026-12-29T11:25:46.341752624Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":502,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T11:25:46.880165349Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.009","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.003","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.000","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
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
  at: "2026-12-29T11:25:46.977430071Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798542644
  changes: 0
  at: "2026-12-29T11:25:47.776116398Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":163,"first":1798543536,"at":1798543547,"times":[1798543536,1798543537,1798543538,1798543539,1798543540,1798543541,1798543542,1798543543,1798543544,1798543545,1798543546,1798543547]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T11:25:48.10544779Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":5,"idle":0,"oldest":2}}
    {"holders":{"user":"unauthenticated user","connections":2,"idle":0,"oldest":0}}
    {"disk_reads":0,"reads":5006}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798542644
  changes: 0
  at: "2026-12-29T11:25:48.305343632Z"
  exit: 0
  stdout: |
    {"total":191,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":171,"at":1798543548}}
    {"from":1798542640,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,47,74,50]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.schemas
  changes: 0
  at: "2026-12-29T11:25:48.754409904Z"
  exit: 0
  stdout: |
    {"running":5.00}
    {"schemas":{"name":"shop","running":5.00}}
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
  at: "2026-12-29T11:25:49.165911256Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798542644
  changes: 0
  at: "2026-12-29T11:25:49.313703686Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":179,"first":1798543536,"at":1798543548}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.options
  changes: 0
  at: "2026-12-29T11:25:49.617534445Z"
  exit: 0
  stdout: |
    {"autoloaded":116,"autoloaded_size":37101}
    {"largest":{"name":"_transient_wp_core_block_css_files","size":20315}}
    {"largest":{"name":"_transient_wp_styles_for_blocks","size":10690}}
    {"largest":{"name":"wp_user_roles","size":3133}}
    {"largest":{"name":"cron","size":1046}}
    {"largest":{"name":"widget_block","size":890}}
    {"plugin_updates":0,"indexable":1,"newcomers_become":"none"}
    {"admins":["admin"],"switches":["DISABLE_WP_CRON"],"config_mode":"0640"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T11:25:50.170494779Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9}]}
    {"seconds":3.5,"requests":10,"busy":5.00,"on_cpu":0.00,"host_idle":0.03}
    {"worker_memory":2963046}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T11:25:53.629328517Z"
  exit: 0
  stdout: |
    {"oldest_transaction":71,"oldest_transaction_age":3}
    {"samples":10,"running":4.90}
    {"queries":{"shape":"SELECT post_id FROM wp_postmeta WHERE meta_value = ?","running":4.90,"sightings":49,"sessions":15,"table":"wp_postmeta","examined":597840,"access":"ALL"}}
    {"scanned_for":"wp_postmeta.meta_value"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T11:25:53.820712082Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798543535,"changed_at":1798543535}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T11:25:54.069393031Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798542644
  changes: 0
  at: "2026-12-29T11:25:54.409787002Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798543539,"at":1798543539,"around":[1798543538,1798543539,1798543540]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T11:25:54.443171074Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"silent","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T11:25:54.55346315Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798543535
  changes: 0
  at: "2026-12-29T11:25:54.978339297Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":264,"first":1798543536,"at":1798543554,"times":[1798543536,1798543537,1798543538,1798543539,1798543540,1798543541,1798543542,1798543543,1798543544,1798543545,1798543546,1798543547,1798543548,1798543549,1798543550,1798543551,1798543552,1798543553,1798543554]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798543427
  changes: 0
  at: "2026-12-29T11:25:55.270683465Z"
  exit: 0
  stdout: |
    {"total":295}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798543528,"at":1798543528}}
    {"kinds":{"kind":"robot","name":"curl","count":3,"clients":1,"urls":2,"first":1798543528,"at":1798543531}}
    {"kinds":{"kind":"parameter","name":"min_price","count":292,"clients":241,"urls":292,"first":1798543536,"at":1798543555}}
    {"kinds":{"kind":"client","name":"","count":2,"clients":1,"urls":2,"first":1798543539,"at":1798543551}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T11:25:55.399697312Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T11:25:55.71332937Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"5.0"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T11:25:57.753419171Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.26,"demand":0.26,"io_stall":0.01}
    {"memory":25273536512,"available":23939313664,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.25,"demand":0.25,"memory":172187648,"io":0,"blocked":0.0,"oldest":33,"newest":33}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":5,"cpu":0.00,"demand":0.00,"memory":49631232,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":7905280}}
    {"pools":{"name":"shop","worker_memory":10199040}}
    {"pools":{"name":"blog","worker_memory":7905280}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:25:57.897544295Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-5251","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543557}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:25:58.280712284Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543535,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:25:58.979270475Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543535,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:25:59.277612899Z"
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
  at: "2026-12-29T11:25:59.522793773Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543535}}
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
  at: "2026-12-29T11:25:59.949637086Z"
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
  at: "2026-12-29T11:26:00.285695611Z"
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
  at: "2026-12-29T11:26:02.080142161Z"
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
  at: "2026-12-29T11:26:02.349212485Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-5251","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543562}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:26:03.011931902Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543535,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:26:03.811386267Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543535,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:26:04.176181036Z"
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
  at: "2026-12-29T11:26:04.753543971Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543535}}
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
  at: "2026-12-29T11:26:05.373458162Z"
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
  at: "2026-12-29T11:26:05.778036585Z"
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
  at: "2026-12-29T11:26:06.638676777Z"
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
    id: 967d2ba0dc6a
    kind: parameter
    name: min_price
    per_minute: 30
    seconds: 3600
  changes: 0
  at: "2026-12-29T11:26:07.338399184Z"
  exit: 0
  stdout: |
    {"expires":1798547200}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.reload_nginx
  changes: 1
  at: "2026-12-29T11:26:08.681163232Z"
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
  at: "2026-12-29T11:26:09.1034915Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-5251","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543569}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-29T11:26:09.551842656Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543567,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-29T11:26:10.073544548Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543567,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 2
  at: "2026-12-29T11:26:10.221757518Z"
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
  at: "2026-12-29T11:26:10.61916382Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543535}}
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
  at: "2026-12-29T11:26:11.218659402Z"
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
  at: "2026-12-29T11:26:11.571765172Z"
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
  at: "2026-12-29T11:26:12.434289231Z"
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
  at: "2026-12-29T11:26:16.233639959Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"2.852","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.502","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T11:26:19.256978229Z"
  exit: 0
  stdout: |
    {"ended":1798543579}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 2
  at: "2026-12-29T11:26:24.271097107Z"
  exit: 0
  stdout: |
    {"ended":1798543584}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 2
  at: "2026-12-29T11:26:24.863529625Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.081","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.093","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.057","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798543579
  changes: 2
  at: "2026-12-29T11:26:25.092783457Z"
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
    since: 1798543544
  changes: 2
  at: "2026-12-29T11:26:25.311368779Z"
  exit: 0
  stdout: |
    {"total":692,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":353,"at":1798543568}}
    {"from":1798543540,"every":5,"counts":[15,75,71,73,76,43,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 2
  at: "2026-12-29T11:26:28.413090272Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0}]}
    {"seconds":3.0,"requests":2,"busy":0.35,"on_cpu":0.00,"host_idle":0.17}
    {"worker_memory":4491947}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: service.test
  args:
    unit: nginx.service
  changes: 2
  at: "2026-12-29T11:26:28.503398774Z"
  exit: 0
  stdout: |
    {"unit":"nginx.service","masked":false}
    {"ok":true}
