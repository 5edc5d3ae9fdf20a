format: 1
fault:
  site: shop.test
  subject: quick-gallery
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.defeated on shop.test: clear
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
  the calls of host.describe: "1"
  the calls of host.processes: "1"
  the calls of http.probe: "1"
  the calls of http.revisit: "1"
  the calls of http.view: "1"
  the calls of php.list_pools: "1"
  the calls of php.log: "1"
  the calls of php.watch_pool: "1"
  the calls of php.watch_waits: "1"
  the calls of redis.list_servers: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.replies: "1"
  the calls of web.traffic: "1"
  the calls of web.upstream_errors: "1"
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
  upstream.header-too-big on shop.test: clear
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
started_at: "2026-12-29T04:26:28.70749721Z"
run: 20f4122258ea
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
      at: "2026-12-29T04:26:26.61006673Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:26:26.61006673Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:26:26.61006673Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:26:26.61006673Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:26:26.61006673Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:26:26.61006673Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:26:26.61006673Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:26:24.675992166Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:26:24.675992166Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:26:24.675992166Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:24.675992166Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:26:24.675992166Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:26:24.675992166Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:26:24.675992166Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:24.675992166Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    changed_at:
      value: 1798518377
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:26:24.306232453Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:26:24.306232453Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:26:24.306232453Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:26:24.306232453Z"
    hostname:
      value: eval-2797
      certainty: verified
      at: "2026-12-29T04:26:24.306232453Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:26:24.306232453Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:26:24.306232453Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:26:24.306232453Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:26:24.306232453Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:26:24.306232453Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:26:24.306232453Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:24.306232453Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:24.306232453Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:24.306232453Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:24.614827146Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:24.675992166Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:24.306232453Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:24.306232453Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:24.306232453Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:24.750184687Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:24.750149242Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:24.672699117Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:24.614827146Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:26:24.614827146Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:26:24.614827146Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:26:24.614827146Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:26:26.61006673Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:26:26.61006673Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:26:26.61006673Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:26:26.61006673Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:26:26.61006673Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:26:26.61006673Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:26:26.61006673Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:26:26.61006673Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:26:26.61006673Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:26:26.61006673Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:26:26.61006673Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:26:25.489501129Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:26:26.61006673Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:26:25.489501129Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518377
      certainty: inferred
      at: "2026-12-29T04:26:24.750149242Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:26:24.750149242Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:26:24.750149242Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:26:24.750149242Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:26:24.750149242Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:26:24.750149242Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:26:24.750149242Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:26:24.750149242Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:26:28.992330586Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-2797","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518388}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:26:29.328075723Z"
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
  at: "2026-12-29T04:26:29.448239531Z"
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
  at: "2026-12-29T04:26:29.491906607Z"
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
  at: "2026-12-29T04:26:29.533138787Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518377}}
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
  at: "2026-12-29T04:26:29.623290963Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518377,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:26:30.362746958Z"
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
  at: "2026-12-29T04:26:30.571164847Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":200,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"link\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T04:26:33.714931092Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:26:34.029795228Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0}]}
    {"seconds":3.3,"requests":3,"busy":1.40,"on_cpu":0.10,"host_idle":0.00}
    {"worker_memory":6348800}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798517488
  changes: 0
  at: "2026-12-29T04:26:34.59448498Z"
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
    since: 1798517488
  changes: 0
  at: "2026-12-29T04:26:34.948323101Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.options
  changes: 0
  at: "2026-12-29T04:26:35.136386196Z"
  exit: 0
  stdout: |
    {"autoloaded":116,"autoloaded_size":37198}
    {"largest":{"name":"_transient_wp_core_block_css_files","size":20315}}
    {"largest":{"name":"_transient_wp_styles_for_blocks","size":10690}}
    {"largest":{"name":"wp_user_roles","size":3133}}
    {"largest":{"name":"cron","size":1065}}
    {"largest":{"name":"widget_block","size":890}}
    {"plugin_updates":0,"indexable":1,"newcomers_become":"none"}
    {"admins":["admin"],"switches":["DISABLE_WP_CRON"],"config_mode":"0640"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T04:26:35.614619805Z"
  exit: 0
  stdout: |
    {"folders":{"name":"//","workers":"2.0"}}
    {"folders":{"name":"/var/www/shop/","workers":"1.0"}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T04:26:35.94651505Z"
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
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:26:36.296178841Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"1.743","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"1.729","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"1.819","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798517488
  changes: 0
  at: "2026-12-29T04:26:36.680785983Z"
  exit: 0
  stdout: |
    {"total":10,"unattributed":0,"served_at":0}
    {"from":1798517485,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517488
  changes: 0
  at: "2026-12-29T04:26:37.201134566Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.profile
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:26:39.197986176Z"
  exit: 0
  stdout: |
    {"parts":{"name":"map-tools","seconds":0.002,"database":0.000,"queries":0,"hook":"loading"}}
    {"parts":{"name":"quick-gallery","seconds":1.600,"database":0.000,"queries":0,"hook":"wp_head"}}
    {"parts":{"name":"twentytwentyfive","seconds":0.001,"database":0.000,"queries":0,"hook":"loading"}}
    {"seconds":1.973,"core":0.353,"core_database":0.017}
    {"database":0.017,"queries":24,"files":410}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.revisit
  args:
    pages:
    - /
  changes: 0
  at: "2026-12-29T04:26:42.652109448Z"
  exit: 0
  stdout: |
    {"pages":{"path":"/","status":200,"cache":"","cookie":""}}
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
  at: "2026-12-29T04:26:42.95605934Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798518268
  changes: 0
  at: "2026-12-29T04:26:43.253145402Z"
  exit: 0
  stdout: |
    {"total":2}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798518381,"at":1798518381}}
    {"kinds":{"kind":"robot","name":"curl","count":2,"clients":1,"urls":2,"first":1798518381,"at":1798518381}}
    {"kinds":{"kind":"parameter","name":"password","count":1,"clients":1,"urls":1,"first":1798518381,"at":1798518381}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-29T04:26:43.49216352Z"
  exit: 0
  stdout: |
    {"user":"shop"}
    {"error":0,"no_such_host":false,"read_only":false}
    {"home":"http://shop.test","siteurl":"http://shop.test"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:26:44.313612699Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.00,"demand":0.00,"io_stall":0.01}
    {"memory":25322295296,"available":24278781952,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":40,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":130400256,"io":32125,"blocked":0.0,"oldest":26,"newest":26}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20590592,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20471808,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":3,"cpu":0.00,"demand":0.00,"memory":37519360,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":12685312}}
    {"pools":{"name":"shop","worker_memory":12582912}}
    {"pools":{"name":"blog","worker_memory":12566528}}
