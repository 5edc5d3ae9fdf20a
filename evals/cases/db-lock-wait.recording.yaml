format: 1
fault:
  site: shop.test
  subject: wp_options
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
  db.lock-waiters on shop.test: fired for wp_options
  db.mysql of host web1: "true"
  db.pool-too-small on mariadb: clear
  db.repeated-scan on shop.test: clear
  db.scan-holds-workers on shop.test: clear
  disk.fails-requests on shop.test: clear
  disk.full on web1: clear
  disk.no-inodes on web1: clear
  disk.under-database on web1: clear
  disk.under-php on web1: clear
  disk.under-redis on web1: clear
  disk.under-site on web1: clear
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
  the calls of db.end_session: "1"
  the calls of db.find_blocker: "2"
  the calls of db.list_servers: "4"
  the calls of db.missing_indexes: "1"
  the calls of db.status: "1"
  the calls of host.describe: "4"
  the calls of host.disks: "1"
  the calls of host.memory: "1"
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
  the proposal of end-blocking-session: snapshot [], do [db.end_session(shop, 18)], undo [], validations 2, edits 0, cautions 0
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
started_at: "2026-12-29T11:24:46.846104773Z"
run: beefee559d5d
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
      at: "2026-12-29T11:24:37.316710841Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:24:37.316710841Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:24:37.316710841Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:24:37.316710841Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:24:35.802753474Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:24:35.802753474Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:24:35.802753474Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:35.802753474Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:24:35.802753474Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:24:35.802753474Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:24:35.802753474Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:35.802753474Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    changed_at:
      value: 1798543469
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:24:35.465374053Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:24:35.465374053Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:24:35.465374053Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:35.465374053Z"
    hostname:
      value: eval-18640
      certainty: verified
      at: "2026-12-29T11:24:35.465374053Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:24:35.465374053Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:24:35.465374053Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:24:35.465374053Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:24:35.465374053Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:24:35.465374053Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:24:35.465374053Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:35.465374053Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:35.465374053Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:35.465374053Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:35.878673599Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:35.802753474Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:35.465374053Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:35.465374053Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:35.465374053Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:35.910526712Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:35.910475474Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:35.830924512Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:35.878673599Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:24:35.878673599Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:24:35.878673599Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:24:35.878673599Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:24:36.422341353Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:24:37.316710841Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:36.422341353Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543468
      certainty: inferred
      at: "2026-12-29T11:24:35.910475474Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:24:35.910475474Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:35.910475474Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:35.910475474Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:24:35.910475474Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:24:35.910475474Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:24:35.910475474Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:35.910475474Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:24:47.147130158Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-18640","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543487}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:24:47.478903753Z"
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
  at: "2026-12-29T11:24:47.589718948Z"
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
  at: "2026-12-29T11:24:47.61107629Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543478}}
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
  at: "2026-12-29T11:24:47.657474774Z"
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
  at: "2026-12-29T11:24:47.734713836Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543468,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:24:48.305510248Z"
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
  at: "2026-12-29T11:24:48.359857365Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.1.2\",\"reach\":\"answered\",\"status\":502,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T11:24:48.746696932Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.003","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798542586
  changes: 0
  at: "2026-12-29T11:24:49.339021792Z"
  exit: 0
  stdout: |
    {"total":25,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":22,"at":1798543489}}
    {"from":1798542585,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5,17]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798542586
  changes: 0
  at: "2026-12-29T11:24:49.681400101Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":23,"first":1798543483,"at":1798543489,"times":[1798543483,1798543484,1798543485,1798543486,1798543487,1798543488,1798543489]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798542586
  changes: 0
  at: "2026-12-29T11:24:50.334735962Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":24,"first":1798543483,"at":1798543489}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T11:24:51.938443627Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9}]}
    {"seconds":3.3,"requests":5,"busy":5.00,"on_cpu":0.00,"host_idle":0.04}
    {"worker_memory":2289664}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798542586
  changes: 0
  at: "2026-12-29T11:24:52.415327603Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798543482,"at":1798543482,"around":[1798543481,1798543482,1798543483]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T11:24:53.417283194Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"5.0"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: "2026-12-29T11:24:53.571737596Z"
  exit: 0
  stdout: |
    {"available":"23598840 KiB"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T11:24:53.88580253Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T11:24:53.947325541Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798543478,"changed_at":1798543478}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798543369
  changes: 0
  at: "2026-12-29T11:24:54.110724523Z"
  exit: 0
  stdout: |
    {"total":35}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798543471,"at":1798543471}}
    {"kinds":{"kind":"robot","name":"curl","count":3,"clients":1,"urls":2,"first":1798543471,"at":1798543474}}
    {"kinds":{"kind":"parameter","name":"password","count":1,"clients":1,"urls":1,"first":1798543471,"at":1798543471}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T11:24:54.137286763Z"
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
  at: "2026-12-29T11:24:54.201538154Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798543468
  changes: 0
  at: "2026-12-29T11:24:54.364904523Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":37,"first":1798543483,"at":1798543494,"times":[1798543483,1798543484,1798543485,1798543486,1798543487,1798543488,1798543489,1798543490,1798543491,1798543492,1798543493,1798543494]}}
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
  at: "2026-12-29T11:24:54.565171556Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T11:24:55.044451445Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T11:24:55.651620756Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":5,"idle":0,"oldest":15}}
    {"holders":{"user":"root","connections":1,"idle":1,"oldest":17}}
    {"disk_reads":0,"reads":0}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T11:24:55.944323067Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.00,"demand":0.00,"io_stall":0.01}
    {"memory":25273536512,"available":24092577792,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":130588672,"io":0,"blocked":0.0,"oldest":27,"newest":27}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":5,"cpu":0.00,"demand":0.00,"memory":47714304,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":7905280}}
    {"pools":{"name":"shop","worker_memory":11751424}}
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
  at: "2026-12-29T11:24:56.913576447Z"
  exit: 0
  stdout: |
    {"samples":10,"running":5.00}
    {"lock_waits":{"table":"wp_options","waiting":5.00,"longest":17}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T11:24:57.565328976Z"
  exit: 0
  stdout: |
    {"at":1798543497}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":73767505920,"inodes":16777216,"free_inodes":16251378}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054599168,"inodes":819200,"free_inodes":819061}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:24:57.66353117Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-18640","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543497}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:24:57.931628686Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543468,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:24:58.202084691Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543468,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:24:58.34564977Z"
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
  at: "2026-12-29T11:24:58.57046796Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543478}}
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
  at: "2026-12-29T11:24:58.811487762Z"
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
  at: "2026-12-29T11:24:58.929481452Z"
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
  at: "2026-12-29T11:24:59.512832109Z"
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
  tool: db.find_blocker
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T11:24:59.779652207Z"
  exit: 0
  stdout: |
    {"waiting":5}
    {"suspects":{"id":18,"user":"root","in_transaction":false}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:24:59.870158789Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-18640","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543499}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:25:00.240511087Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543468,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:25:00.592765285Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543468,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:25:00.72501987Z"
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
  at: "2026-12-29T11:25:01.026647276Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543478}}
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
  at: "2026-12-29T11:25:01.383276982Z"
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
  at: "2026-12-29T11:25:01.589261712Z"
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
  at: "2026-12-29T11:25:02.14760475Z"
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
  tool: db.find_blocker
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T11:25:02.263971149Z"
  exit: 0
  stdout: |
    {"waiting":5}
    {"suspects":{"id":18,"user":"root","in_transaction":false}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.end_session
  args:
    schema: shop
    session: 18
  changes: 0
  at: "2026-12-29T11:25:02.459432251Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 1
  at: "2026-12-29T11:25:03.139115136Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-18640","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543503}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T11:25:03.574422533Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543468,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T11:25:03.957639544Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543468,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 1
  at: "2026-12-29T11:25:04.152689279Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 1
  at: "2026-12-29T11:25:04.495343697Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543478}}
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
  changes: 1
  at: "2026-12-29T11:25:04.740973317Z"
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
  changes: 1
  at: "2026-12-29T11:25:04.893530043Z"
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
  changes: 1
  at: "2026-12-29T11:25:05.565458049Z"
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
  changes: 1
  at: "2026-12-29T11:25:05.95472577Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.049","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.060","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  changes: 1
  at: "2026-12-29T11:25:08.979867724Z"
  exit: 0
  stdout: |
    {"ended":1798543508}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 1
  at: "2026-12-29T11:25:13.99965134Z"
  exit: 0
  stdout: |
    {"ended":1798543513}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 1
  at: "2026-12-29T11:25:14.822201525Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.065","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.049","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.190","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798543508
  changes: 1
  at: "2026-12-29T11:25:15.394641189Z"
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
    since: 1798543486
  changes: 1
  at: "2026-12-29T11:25:16.2643445Z"
  exit: 0
  stdout: |
    {"total":121,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":58,"at":1798543503}}
    {"from":1798543485,"every":5,"counts":[16,15,15,12,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 1
  at: "2026-12-29T11:25:19.850484594Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":3.2,"requests":5,"busy":0.25,"on_cpu":0.25,"host_idle":0.03}
    {"worker_memory":7651328}
