format: 1
fault:
  site: shop.test
  pool: shop
  table: wp_postmeta
  column: meta_key
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "true"
  db.busy on shop.test: fired for shop.test
  db.index-missing on shop.test: fired for wp_postmeta
  db.index-still-missing on shop.test after the change: clear
  db.lock-waiters on shop.test: clear
  db.mysql of host web1: "true"
  db.pool-too-small on mariadb: clear
  db.repeated-scan on shop.test: fired for wp_postmeta
  db.scan-holds-workers on shop.test: fired for wp_postmeta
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
  pool.full-of-quick-requests on shop: clear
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
  the calls of db.add_stock_index: "1"
  the calls of db.free_space: "2"
  the calls of db.list_servers: "4"
  the calls of db.missing_indexes: "4"
  the calls of db.save_definition: "1"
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
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.ping_upstream: "1"
  the calls of web.replies: "2"
  the calls of web.traffic: "1"
  the calls of web.upstream_errors: "3"
  the calls of wp.database_settings: "2"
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
  the proposal of restore-stock-index: snapshot [db.save_definition(shop, wp_postmeta, 29e5d2b95326)], do [db.add_stock_index(shop, wp_, wp_postmeta, meta_key, meta_key(191))], undo [db.drop_stock_index(shop, wp_, wp_postmeta, meta_key, 29e5d2b95326)], validations 3, edits 1, cautions 0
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
started_at: "2026-12-29T10:12:34.93525994Z"
run: 29e5d2b95326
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
      at: "2026-12-29T10:12:20.206142075Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T10:12:20.206142075Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:12:20.206142075Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T10:12:20.206142075Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T10:12:20.206142075Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:12:20.206142075Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:12:20.206142075Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T10:12:18.531515717Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T10:12:18.531515717Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T10:12:18.531515717Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.531515717Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T10:12:18.531515717Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T10:12:18.531515717Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T10:12:18.531515717Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.531515717Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    changed_at:
      value: 1798539130
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T10:12:17.961401644Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T10:12:17.961401644Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T10:12:17.961401644Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:17.961401644Z"
    hostname:
      value: eval-447
      certainty: verified
      at: "2026-12-29T10:12:17.961401644Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T10:12:17.961401644Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T10:12:17.961401644Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T10:12:17.961401644Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T10:12:17.961401644Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T10:12:17.961401644Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T10:12:17.961401644Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:17.961401644Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:17.961401644Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:17.961401644Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.47735999Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.531515717Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:17.961401644Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:17.961401644Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:17.961401644Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:18.599867132Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.599816101Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.422267588Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.47735999Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T10:12:18.47735999Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T10:12:18.47735999Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T10:12:18.47735999Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:12:20.206142075Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:12:20.206142075Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:20.206142075Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:12:20.206142075Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:12:20.206142075Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:12:20.206142075Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:20.206142075Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:12:20.206142075Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:12:20.206142075Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:12:20.206142075Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:20.206142075Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:12:19.106601781Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:12:20.206142075Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:19.106601781Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798539130
      certainty: inferred
      at: "2026-12-29T10:12:18.599816101Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T10:12:18.599816101Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:18.599816101Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:18.599816101Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T10:12:18.599816101Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T10:12:18.599816101Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T10:12:18.599816101Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:18.599816101Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:12:35.265107586Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-447","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539155}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:12:35.66133158Z"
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
  at: "2026-12-29T10:12:35.730367527Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539140}}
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
  at: "2026-12-29T10:12:35.748895455Z"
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
  at: "2026-12-29T10:12:35.90254035Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539130,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T10:12:35.943982165Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:12:36.629211731Z"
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
  at: "2026-12-29T10:12:36.686936583Z"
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
  at: "2026-12-29T10:12:36.769424932Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539140,"changed_at":1798539140}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T10:12:37.180140314Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.009","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.004","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798538254
  changes: 0
  at: "2026-12-29T10:12:37.88522503Z"
  exit: 0
  stdout: |
    {"total":277,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":247,"at":1798539157}}
    {"from":1798538250,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,33,81,85,48]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798538254
  changes: 0
  at: "2026-12-29T10:12:38.186139784Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":251,"first":1798539142,"at":1798539158,"times":[1798539142,1798539143,1798539144,1798539145,1798539146,1798539147,1798539148,1798539149,1798539150,1798539151,1798539152,1798539153,1798539154,1798539155,1798539156,1798539157,1798539158]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798538254
  changes: 0
  at: "2026-12-29T10:12:39.07258461Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":255,"first":1798539142,"at":1798539158}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T10:12:40.623944213Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9}]}
    {"seconds":3.6,"requests":11,"busy":5.00,"on_cpu":0.00,"host_idle":0.01}
    {"worker_memory":3951821}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798538254
  changes: 0
  at: "2026-12-29T10:12:40.900059521Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798539145,"at":1798539145,"around":[1798539144,1798539145,1798539146]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: "2026-12-29T10:12:41.028206488Z"
  exit: 0
  stdout: |
    {"available":"23477136 KiB"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T10:12:41.597363715Z"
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
    since: 1798539038
  changes: 0
  at: "2026-12-29T10:12:42.040145486Z"
  exit: 0
  stdout: |
    {"total":347}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798539134,"at":1798539134}}
    {"kinds":{"kind":"robot","name":"curl","count":7,"clients":1,"urls":3,"first":1798539134,"at":1798539154}}
    {"kinds":{"kind":"parameter","name":"featured","count":340,"clients":1,"urls":11,"first":1798539142,"at":1798539161}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798539130
  changes: 0
  at: "2026-12-29T10:12:42.161538589Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":315,"first":1798539142,"at":1798539161,"times":[1798539161,1798539142,1798539143,1798539144,1798539145,1798539146,1798539147,1798539148,1798539149,1798539150,1798539151,1798539152,1798539153,1798539154,1798539155,1798539156,1798539157,1798539158,1798539159,1798539160]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T10:12:42.185456055Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T10:12:42.320018929Z"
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
  at: "2026-12-29T10:12:42.681974414Z"
  exit: 0
  stdout: |
    {"missing":{"table":"wp_postmeta","index":"meta_key","column":"meta_key","columns":"meta_key(191)","name_taken":false,"engine":"InnoDB","bytes":41500672}}
    {"tables":11}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T10:12:43.321664768Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"5.0"}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T10:12:43.752442465Z"
  exit: 0
  stdout: |
    {"data":88555520}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":5,"idle":0,"oldest":2}}
    {"holders":{"user":"root","connections":1,"idle":1,"oldest":0}}
    {"disk_reads":0,"reads":7575}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T10:12:43.811633526Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.26,"demand":0.26,"io_stall":0.02}
    {"memory":25273536512,"available":24260386816,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":40,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.25,"demand":0.25,"memory":171327488,"io":0,"blocked":0.0,"oldest":33,"newest":33}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":5,"cpu":0.00,"demand":0.00,"memory":49377280,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":7905280}}
    {"pools":{"name":"shop","worker_memory":10366976}}
    {"pools":{"name":"blog","worker_memory":7905280}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T10:12:48.235867661Z"
  exit: 0
  stdout: |
    {"oldest_transaction":81,"oldest_transaction_age":4}
    {"samples":10,"running":4.90}
    {"queries":{"shape":"SELECT post_id FROM wp_postmeta WHERE meta_key = ? AND meta_value <> ?","running":4.90,"sightings":49,"sessions":16,"table":"wp_postmeta","examined":597840,"access":"ALL"}}
    {"scanned_for":"wp_postmeta.meta_key"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:12:48.323915268Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-447","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539168}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:12:48.656497429Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539130,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:12:48.92988658Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539130,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:12:49.04999968Z"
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
  at: "2026-12-29T10:12:49.25207894Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539140}}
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
  at: "2026-12-29T10:12:49.827478009Z"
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
  at: "2026-12-29T10:12:50.041712825Z"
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
  at: "2026-12-29T10:12:50.980117792Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.missing_indexes
  args:
    schema: shop
    prefix: wp_
    table: wp_postmeta
    index: meta_key
  changes: 0
  at: "2026-12-29T10:12:51.492156141Z"
  exit: 0
  stdout: |
    {"missing":{"table":"wp_postmeta","index":"meta_key","column":"meta_key","columns":"meta_key(191)","name_taken":false,"engine":"InnoDB","bytes":41500672}}
    {"tables":1}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.free_space
  changes: 0
  at: "2026-12-29T10:12:51.493413004Z"
  exit: 0
  stdout: |
    {"data":78055866368,"temporary":2527354880}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database_settings
  changes: 0
  at: "2026-12-29T10:12:52.300591765Z"
  exit: 0
  stdout: |
    {"db_name":"shop","table_prefix":"wp_","own":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:12:52.456844633Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-447","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539172}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:12:52.802432003Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539130,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:12:53.127944584Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539130,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:12:53.238279583Z"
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
  at: "2026-12-29T10:12:53.379904687Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539140}}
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
  at: "2026-12-29T10:12:53.93933041Z"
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
  at: "2026-12-29T10:12:54.081501555Z"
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
  at: "2026-12-29T10:12:54.620279548Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.free_space
  changes: 0
  at: "2026-12-29T10:12:54.9803096Z"
  exit: 0
  stdout: |
    {"data":78055419904,"temporary":2527354880}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.missing_indexes
  args:
    schema: shop
    prefix: wp_
    table: wp_postmeta
    index: meta_key
  changes: 0
  at: "2026-12-29T10:12:54.996422548Z"
  exit: 0
  stdout: |
    {"missing":{"table":"wp_postmeta","index":"meta_key","column":"meta_key","columns":"meta_key(191)","name_taken":false,"engine":"InnoDB","bytes":41500672}}
    {"tables":1}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database_settings
  changes: 0
  at: "2026-12-29T10:12:55.681563951Z"
  exit: 0
  stdout: |
    {"db_name":"shop","table_prefix":"wp_","own":true}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.save_definition
  args:
    schema: shop
    table: wp_postmeta
    id: 29e5d2b95326
  changes: 0
  at: "2026-12-29T10:12:56.169685404Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/29e5d2b95326/shop.wp_postmeta.sql"}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.add_stock_index
  args:
    schema: shop
    prefix: wp_
    table: wp_postmeta
    index: meta_key
    columns: meta_key(191)
  changes: 1
  at: "2026-12-29T10:13:10.976214377Z"
  exit: 0
  stdout: |
    {"added":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 2
  at: "2026-12-29T10:13:11.052363845Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-447","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539191}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-29T10:13:11.420039704Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539130,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-29T10:13:11.889998025Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539130,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 2
  at: "2026-12-29T10:13:12.005991039Z"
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
  at: "2026-12-29T10:13:12.152011994Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539140}}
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
  at: "2026-12-29T10:13:12.384390578Z"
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
  at: "2026-12-29T10:13:12.597490172Z"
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
  at: "2026-12-29T10:13:13.082160196Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.missing_indexes
  args:
    schema: shop
    prefix: wp_
    table: wp_postmeta
    index: meta_key
  changes: 2
  at: "2026-12-29T10:13:13.207746681Z"
  exit: 0
  stdout: |
    {"tables":1}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 2
  at: "2026-12-29T10:13:13.558761207Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.079","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T10:13:16.570582283Z"
  exit: 0
  stdout: |
    {"ended":1798539196}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 2
  at: "2026-12-29T10:13:21.592471492Z"
  exit: 0
  stdout: |
    {"ended":1798539201}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 2
  at: "2026-12-29T10:13:22.21067548Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.076","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.058","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.084","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798539196
  changes: 2
  at: "2026-12-29T10:13:22.464924501Z"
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
    since: 1798539154
  changes: 2
  at: "2026-12-29T10:13:22.703391139Z"
  exit: 0
  stdout: |
    {"total":910,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":608,"at":1798539190}}
    {"from":1798539150,"every":5,"counts":[19,85,80,81,84,81,82,83,13,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 2
  at: "2026-12-29T10:13:25.542424445Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":2.8,"requests":1,"busy":0.05,"on_cpu":0.10,"host_idle":0.41}
    {"worker_memory":2928640}
