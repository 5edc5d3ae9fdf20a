format: 1
fault:
  site: shop.test
  subject: quick-gallery
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.defeated on shop.test: skipped
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "true"
  db.busy on shop.test: clear
  db.connections-used-up on shop.test: clear
  db.index-missing on shop.test: clear
  db.lock-waiters on shop.test: clear
  db.mysql of host web1: "true"
  db.not-running on shop.test: clear
  db.page-table-fails on shop.test: clear
  db.pool-too-small on mariadb: clear
  db.read-only on shop.test: clear
  db.refuses-site on shop.test: clear
  db.repeated-scan on shop.test: clear
  db.scan-holds-workers on shop.test: clear
  db.service-stopped on shop.test: clear
  db.table-crashed on shop.test: clear
  db.tables-missing on shop.test: clear
  db.unnumbered on shop.test: clear
  disk.fails-requests on shop.test: clear
  fpm php8.4-fpm.service: there
  fpm.reloads-drop on shop.test: clear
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
  http.slow on shop.test: fired for shop.test
  http.turned-away on shop.test: clear
  http.upstream-errors on shop.test: clear
  init.systemd of host web1: "true"
  outside.cdn-fails on shop.test: clear
  outside.origin-answers on shop.test: clear
  outside.unreachable on shop.test: clear
  outside.wrong-address on shop.test: clear
  perf.evenly-slow on shop.test: clear
  perf.slow-part on shop.test: fired for quick-gallery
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
  php.opcache-short on shop.test: clear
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
  site.not-served on shop.test: clear
  site.starts-session on shop.test: skipped
  the calls of db.activity: "1"
  the calls of db.list_servers: "1"
  the calls of db.missing_indexes: "1"
  the calls of db.status: "1"
  the calls of host.describe: "1"
  the calls of host.processes: "1"
  the calls of http.probe: "1"
  the calls of http.view: "1"
  the calls of php.list_pools: "1"
  the calls of php.log: "1"
  the calls of php.watch_pool: "1"
  the calls of redis.list_servers: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.ping_upstream: "1"
  the calls of web.replies: "1"
  the calls of web.traffic: "1"
  the calls of web.upstream_errors: "2"
  the calls of wp.database: "1"
  the calls of wp.errors: "1"
  the calls of wp.list_sites: "1"
  the calls of wp.options: "1"
  the calls of wp.php: "1"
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
  traffic.ordinary on shop.test: clear
  traffic.polling on shop.test: clear
  traffic.scanner-flood on shop.test: clear
  upstream.absent on shop.test: clear
  upstream.denied on shop.test: clear
  upstream.header-too-big on shop.test: clear
  upstream.overflowing on shop.test: clear
  upstream.undeclared on shop.test: clear
  web.access_log of site blog.test: "true"
  web.access_log of site odd.test: "true"
  web.access_log of site shop.test: "true"
  web.apache of host web1: "false"
  web.htaccess-rejected on shop.test: clear
  web.limit-reached on shop.test: clear
  web.nginx of host web1: "true"
  web.supported of site blog.test: "true"
  web.supported of site odd.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver nginx: "true"
  web.workers-crash on shop.test: clear
  webserver nginx: there
  wordpress.wp_cli of host web1: "true"
  wp.autoload-large on shop.test: clear
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.settings-unknown on shop.test: clear
started_at: "2026-12-31T04:51:50.790119937Z"
run: 6bb4893fbda3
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
      at: "2026-12-31T04:51:50.158853222Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-31T04:51:50.158853222Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-31T04:51:50.158853222Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:51:50.158853222Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-31T04:51:48.413342971Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-31T04:51:48.413342971Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-31T04:51:48.413342971Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:48.413342971Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-31T04:51:48.413342971Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-31T04:51:48.413342971Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-31T04:51:48.413342971Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:48.413342971Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    changed_at:
      value: 1798692701
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-31T04:51:48.035670194Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-31T04:51:48.035670194Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-31T04:51:48.035670194Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-31T04:51:48.035670194Z"
    hostname:
      value: eval-22953
      certainty: verified
      at: "2026-12-31T04:51:48.035670194Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-31T04:51:48.035670194Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-31T04:51:48.035670194Z"
    memory:
      value: 25273532416
      certainty: verified
      at: "2026-12-31T04:51:48.035670194Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-31T04:51:48.035670194Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-31T04:51:48.035670194Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-31T04:51:48.035670194Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-31T04:51:48.035670194Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-31T04:51:48.035670194Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:48.035670194Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:48.47597536Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:48.413342971Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:48.035670194Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:48.035670194Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:48.035670194Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-31T04:51:48.585119526Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:48.58506889Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:51:48.452106192Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:48.47597536Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-31T04:51:48.47597536Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-31T04:51:48.47597536Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-31T04:51:48.47597536Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:51:49.160744821Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:51:50.158853222Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:51:49.160744821Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798692701
      certainty: inferred
      at: "2026-12-31T04:51:48.58506889Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-31T04:51:48.58506889Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-31T04:51:48.58506889Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-31T04:51:48.58506889Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-31T04:51:48.58506889Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-31T04:51:48.58506889Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-31T04:51:48.58506889Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-31T04:51:48.58506889Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T04:51:51.004033753Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-22953","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798692710}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-31T04:51:51.276946384Z"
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
  at: "2026-12-31T04:51:51.329002271Z"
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
  at: "2026-12-31T04:51:51.4226985Z"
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
  at: "2026-12-31T04:51:51.458208101Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798692701,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: "2026-12-31T04:51:51.475056185Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798692701}}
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
  tool: wp.list_sites
  changes: 0
  at: "2026-12-31T04:51:51.903839235Z"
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
  at: "2026-12-31T04:51:52.012730385Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.1.2\",\"reach\":\"answered\",\"status\":200,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"link\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-31T04:52:04.390308395Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"6.084","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"6.059","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  tool: web.replies
  args:
    since: 1798691810
  changes: 0
  at: "2026-12-31T04:52:04.903704434Z"
  exit: 0
  stdout: |
    {"total":9,"unattributed":0,"served_at":0}
    {"from":1798691810,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798691810
  changes: 0
  at: "2026-12-31T04:52:04.974974773Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798691810
  changes: 0
  at: "2026-12-31T04:52:05.23616542Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798692590
  changes: 0
  at: "2026-12-31T04:52:05.822776656Z"
  exit: 0
  stdout: |
    {"total":2}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798692704,"at":1798692704}}
    {"kinds":{"kind":"robot","name":"curl","count":2,"clients":1,"urls":2,"first":1798692704,"at":1798692704}}
    {"kinds":{"kind":"parameter","name":"password","count":1,"clients":1,"urls":1,"first":1798692704,"at":1798692704}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.options
  changes: 0
  at: "2026-12-31T04:52:06.173092467Z"
  exit: 0
  stdout: |
    {"autoloaded":116,"autoloaded_size":37144}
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
  at: "2026-12-31T04:52:06.520409344Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":0.8,"requests":0,"busy":0.00,"on_cpu":0.00,"host_idle":0.00}
    {"worker_memory":6211584}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-31T04:52:06.631385009Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"unauthenticated user","connections":1,"idle":0,"oldest":0}}
    {"disk_reads":0,"reads":158}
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
  at: "2026-12-31T04:52:07.019156304Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-31T04:52:07.321920424Z"
  exit: 0
  stdout: |
    {"user":"shop"}
    {"error":0,"no_such_host":false,"read_only":false}
    {"home":"http://shop.test","siteurl":"http://shop.test"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798691810
  changes: 0
  at: "2026-12-31T04:52:07.45786482Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798692701
  changes: 0
  at: "2026-12-31T04:52:07.698304168Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-31T04:52:07.755546555Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.06,"demand":0.06,"io_stall":0.00}
    {"memory":25273532416,"available":24200392704,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.01,"demand":0.01,"memory":130281472,"io":1045455,"blocked":0.0,"oldest":26,"newest":26}}
    {"groups":{"name":"systemd-journal","role":"other","user":"root","site":"","pid":19,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.03,"demand":0.03,"memory":3592192,"io":319878,"blocked":0.0,"oldest":26,"newest":26}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20582400,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20463616,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":2,"cpu":0.00,"demand":0.00,"memory":25042944,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7905280}}
    {"pools":{"name":"odd","worker_memory":12681216}}
    {"pools":{"name":"shop","worker_memory":12578816}}
    {"pools":{"name":"blog","worker_memory":12562432}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-31T04:52:08.432677314Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":59723776}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-31T04:52:08.518361168Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-31T04:52:10.667395247Z"
  exit: 0
  stdout: |
    {"answered":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.profile
  args:
    page: /
  changes: 0
  at: "2026-12-31T04:52:13.281699188Z"
  exit: 0
  stdout: |
    {"parts":{"name":"quick-gallery","seconds":6.002,"database":0.000,"queries":0,"hook":"wp_head"}}
    {"parts":{"name":"twentytwentyfive","seconds":0.001,"database":0.000,"queries":0,"hook":"loading"}}
    {"seconds":6.471,"core":0.439,"core_database":0.029}
    {"database":0.029,"queries":24,"files":409}
