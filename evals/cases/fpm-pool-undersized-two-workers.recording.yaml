format: 1
fault:
  site: shop.test
  pool: shop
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
  the calls of host.memory: "3"
  the calls of host.processes: "1"
  the calls of host.unit_state: "1"
  the calls of host.wait: "2"
  the calls of http.probe: "3"
  the calls of http.view: "1"
  the calls of php.check_config: "2"
  the calls of php.list_pools: "4"
  the calls of php.locate_limit: "2"
  the calls of php.log: "1"
  the calls of php.read_options: "1"
  the calls of php.reload: "1"
  the calls of php.save_file: "1"
  the calls of php.set_workers: "1"
  the calls of php.watch_pool: "4"
  the calls of php.watch_waits: "1"
  the calls of redis.list_servers: "4"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.ping_upstream: "1"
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
  the proposal of tune-php-fpm: snapshot [php.save_file(/etc/php/8.4/fpm/pool.d/shop.conf, f457256af8c1)], do [php.set_workers(6, /etc/php/8.4/fpm/pool.d/shop.conf, 10) php.reload()], undo [php.restore_file(/etc/php/8.4/fpm/pool.d/shop.conf, f457256af8c1) php.reload()], validations 2, edits 1, cautions 0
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
started_at: "2026-12-29T11:27:02.749547994Z"
run: f457256af8c1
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
      at: "2026-12-29T11:26:55.853376488Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:26:55.853376488Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:26:55.853376488Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:26:55.853376488Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:26:54.040092331Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:26:54.040092331Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:26:54.040092331Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.040092331Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:26:54.040092331Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:26:54.040092331Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:26:54.040092331Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.040092331Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    changed_at:
      value: 1798543605
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:26:53.539146861Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:26:53.539146861Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:26:53.539146861Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:53.539146861Z"
    hostname:
      value: eval-29934
      certainty: verified
      at: "2026-12-29T11:26:53.539146861Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:26:53.539146861Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:26:53.539146861Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:26:53.539146861Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:26:53.539146861Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:26:53.539146861Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:26:53.539146861Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:53.539146861Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:53.539146861Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:53.539146861Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.078426758Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.040092331Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:53.539146861Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:53.539146861Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:53.539146861Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:54.18746344Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.187416408Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:54.031007347Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.078426758Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:26:54.078426758Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:26:54.078426758Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:26:54.078426758Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:26:54.694922784Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:26:55.853376488Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:54.694922784Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543605
      certainty: inferred
      at: "2026-12-29T11:26:54.187416408Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:26:54.187416408Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:54.187416408Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:54.187416408Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:26:54.187416408Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:26:54.187416408Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:26:54.187416408Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:54.187416408Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:27:02.886853338Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-29934","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543622}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:27:03.153096352Z"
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
  at: "2026-12-29T11:27:03.213535466Z"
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
  at: "2026-12-29T11:27:03.331564235Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: "2026-12-29T11:27:03.358969295Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543616}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":2}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:27:03.396867054Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543605,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:27:03.842008941Z"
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
  at: "2026-12-29T11:27:03.867187525Z"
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
  at: "2026-12-29T11:27:03.952226952Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798543616,"changed_at":1798543616}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T11:27:05.09051535Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.826","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":2}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798542722
  changes: 0
  at: "2026-12-29T11:27:05.757738281Z"
  exit: 0
  stdout: |
    {"total":148,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":43,"at":1798543625}}
    {"from":1798542720,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,6,32,5]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798542722
  changes: 0
  at: "2026-12-29T11:27:05.813864786Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":43,"first":1798543619,"at":1798543625,"times":[1798543619,1798543620,1798543621,1798543622,1798543623,1798543624,1798543625]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798542722
  changes: 0
  at: "2026-12-29T11:27:06.044162591Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":43,"first":1798543619,"at":1798543625}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T11:27:07.038600962Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":7},{"busy":2,"queued":7},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9}]}
    {"seconds":3.0,"requests":38,"busy":2.00,"on_cpu":0.05,"host_idle":0.21}
    {"worker_memory":4016128}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798542722
  changes: 0
  at: "2026-12-29T11:27:07.217706895Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798543618,"at":1798543618,"around":[1798543617,1798543618,1798543619]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: "2026-12-29T11:27:07.282462866Z"
  exit: 0
  stdout: |
    {"available":"23388120 KiB"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T11:27:07.335345058Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798543505
  changes: 0
  at: "2026-12-29T11:27:07.910314357Z"
  exit: 0
  stdout: |
    {"total":182}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798543608,"at":1798543608}}
    {"kinds":{"kind":"robot","name":"curl","count":11,"clients":1,"urls":3,"first":1798543608,"at":1798543622}}
    {"kinds":{"kind":"parameter","name":"stock","count":171,"clients":1,"urls":11,"first":1798543617,"at":1798543627}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T11:27:07.957424971Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"silent","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798543605
  changes: 0
  at: "2026-12-29T11:27:08.107680969Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":54,"first":1798543619,"at":1798543627,"times":[1798543619,1798543620,1798543621,1798543622,1798543623,1798543624,1798543625,1798543626,1798543627]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T11:27:08.253652849Z"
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
  at: "2026-12-29T11:27:08.416889115Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T11:27:09.188048179Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"2.0"}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T11:27:09.19136178Z"
  exit: 0
  stdout: |
    {"outcome":"whole","parent":""}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T11:27:09.296594407Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":2,"idle":2,"oldest":0}}
    {"disk_reads":4,"reads":255}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T11:27:09.473492921Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.10,"demand":0.10,"io_stall":0.01}
    {"memory":25273536512,"available":23913459712,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":40,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.02,"demand":0.02,"memory":131108864,"io":0,"blocked":0.0,"oldest":24,"newest":24}}
    {"groups":{"name":"systemd-journal","role":"other","user":"root","site":"","pid":19,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.04,"demand":0.04,"memory":3338240,"io":401489,"blocked":0.0,"oldest":24,"newest":24}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":2,"cpu":0.01,"demand":0.01,"memory":20652032,"io":0,"serving":0.01}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":7905280}}
    {"pools":{"name":"shop","worker_memory":10366976}}
    {"pools":{"name":"blog","worker_memory":7905280}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T11:27:09.72735546Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":22883328}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T11:27:10.131489017Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:27:10.205432695Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-29934","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543630}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:27:10.396105815Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543605,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:27:10.596567394Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543605,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:27:10.664827977Z"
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
  at: "2026-12-29T11:27:10.79289878Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543616}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":2}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T11:27:10.944587154Z"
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
  at: "2026-12-29T11:27:11.062444499Z"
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
  at: "2026-12-29T11:27:11.407539599Z"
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
  tool: host.memory
  changes: 0
  at: "2026-12-29T11:27:11.44643852Z"
  exit: 0
  stdout: |
    {"available":"23352640 KiB"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.locate_limit
  changes: 0
  at: "2026-12-29T11:27:11.513005112Z"
  exit: 0
  stdout: |
    {"file":"/etc/php/8.4/fpm/pool.d/shop.conf","line":10,"workers":2,"edit_instead":""}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T11:27:11.58268667Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T11:27:14.328754635Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9}]}
    {"seconds":2.8,"requests":36,"busy":2.00,"on_cpu":0.15,"host_idle":0.71}
    {"worker_memory":4016128}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:27:14.408317571Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-29934","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543634}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:27:14.740101042Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543605,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:27:15.070936808Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543605,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:27:15.177331797Z"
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
  at: "2026-12-29T11:27:15.338475058Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543616}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":2}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T11:27:15.5233721Z"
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
  at: "2026-12-29T11:27:15.693312357Z"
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
  at: "2026-12-29T11:27:16.248451561Z"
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
  tool: host.memory
  changes: 0
  at: "2026-12-29T11:27:16.321262796Z"
  exit: 0
  stdout: |
    {"available":"23366636 KiB"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.locate_limit
  changes: 0
  at: "2026-12-29T11:27:16.493417087Z"
  exit: 0
  stdout: |
    {"file":"/etc/php/8.4/fpm/pool.d/shop.conf","line":10,"workers":2,"edit_instead":""}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T11:27:16.579702253Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T11:27:19.873243091Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":8}]}
    {"seconds":3.3,"requests":39,"busy":2.00,"on_cpu":0.30,"host_idle":0.06}
    {"worker_memory":4016128}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.save_file
  args:
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    id: f457256af8c1
  changes: 0
  at: "2026-12-29T11:27:20.241978578Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/f457256af8c1/php8.4-fpm.service-shop.conf"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.set_workers
  args:
    workers: 6
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    line: 10
  changes: 1
  at: "2026-12-29T11:27:20.628685348Z"
  exit: 0
  stdout: |
    {"file":"/etc/php/8.4/fpm/pool.d/shop.conf"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.reload
  changes: 2
  at: "2026-12-29T11:27:23.272938038Z"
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
  at: "2026-12-29T11:27:24.068649862Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-29934","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543644}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T11:27:24.431178356Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543605,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T11:27:24.817581565Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543605,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-29T11:27:24.931603366Z"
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
  at: "2026-12-29T11:27:25.227798268Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543641}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":6}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 3
  at: "2026-12-29T11:27:25.482745764Z"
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
  at: "2026-12-29T11:27:25.689834293Z"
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
  at: "2026-12-29T11:27:26.685899256Z"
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
  at: "2026-12-29T11:27:27.494217841Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.185","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.156","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T11:27:30.553339697Z"
  exit: 0
  stdout: |
    {"ended":1798543650}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-29T11:27:35.576576681Z"
  exit: 0
  stdout: |
    {"ended":1798543655}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-29T11:27:36.469977687Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.182","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.110","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.083","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798543650
  changes: 3
  at: "2026-12-29T11:27:37.121235482Z"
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
    since: 1798543622
  changes: 3
  at: "2026-12-29T11:27:37.873695296Z"
  exit: 0
  stdout: |
    {"total":669,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":128,"at":1798543642}}
    {"from":1798543620,"every":5,"counts":[19,28,26,27,28,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 3
  at: "2026-12-29T11:27:41.259156911Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0}]}
    {"seconds":3.2,"requests":55,"busy":2.90,"on_cpu":0.15,"host_idle":0.13}
    {"worker_memory":3291136}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.read_options
  args:
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    section: shop
  changes: 3
  at: "2026-12-29T11:27:41.529295104Z"
  exit: 0
  stdout: |
    {"lines":{"name":"listen.owner","text":"listen.owner = www-data"}}
    {"lines":{"name":"listen.group","text":"listen.group = www-data"}}
    {"lines":{"name":"pm.max_children","text":"pm.max_children = 6"}}
    {"lines":{"name":"pm.start_servers","text":"pm.start_servers = 2"}}
    {"lines":{"name":"pm.min_spare_servers","text":"pm.min_spare_servers = 1"}}
    {"lines":{"name":"pm.max_spare_servers","text":"pm.max_spare_servers = 2"}}
    {"digest":"28a02d96fcc21eb9e9566b6704eb22180fc5bcd601448fe67cc8a19155617586"}
