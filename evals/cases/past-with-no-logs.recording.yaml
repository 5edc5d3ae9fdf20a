format: 1
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  anomaly.host-changed on shop.test: clear
  anomaly.new-error on shop.test: clear
  anomaly.site-changed on shop.test: clear
  cache.defeated on shop.test: unknown
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  cron.calls-fail on shop.test: unknown
  cron.not-run on shop.test: unknown
  cron.piled-up on shop.test: unknown
  database mariadb: there
  db.admin of database mariadb: "true"
  db.busy on shop.test: unknown
  db.connections-used-up on shop.test: unknown
  db.index-missing on shop.test: unknown
  db.lock-waiters on shop.test: unknown
  db.mysql of host web1: "true"
  db.not-running on shop.test: clear
  db.page-table-fails on shop.test: unknown
  db.pool-too-small on mariadb: unknown
  db.read-only on shop.test: unknown
  db.refuses-site on shop.test: unknown
  db.repeated-scan on shop.test: unknown
  db.scan-holds-workers on shop.test: unknown
  db.service-stopped on shop.test: clear
  db.table-crashed on shop.test: clear
  db.tables-missing on shop.test: unknown
  db.unnumbered on shop.test: clear
  disk.archives on web1: unknown
  disk.binary-logs on web1: unknown
  disk.cached-pages on web1: unknown
  disk.crowded-folder on web1: unknown
  disk.fails-requests on shop.test: clear
  disk.full on web1: unknown
  disk.fullest-folder on web1: unknown
  disk.held-open on web1: unknown
  disk.no-inodes on web1: unknown
  disk.site-share on web1: unknown
  disk.temporary-files on web1: unknown
  disk.under-database on web1: unknown
  disk.under-php on web1: unknown
  disk.under-redis on web1: unknown
  disk.under-site on web1: unknown
  files.block-requests on shop.test: unknown
  files.blocked on shop.test: unknown
  files.cut-short on shop.test: unknown
  files.lost-prepend on shop.test: unknown
  firewall.rule on shop.test: unknown
  fpm php8.4-fpm.service: there
  fpm.not-running on php8.4-fpm.service: clear
  fpm.reloads-drop on shop.test: clear
  fpm.restarted-itself on php8.4-fpm.service: unknown
  host web1: there
  http.assets-missing on shop.test: unknown
  http.bad-gateway on shop.test: unknown
  http.broken-page on shop.test: unknown
  http.endless-redirect on shop.test: unknown
  http.error-page on shop.test: unknown
  http.failed-requests on shop.test: clear
  http.installer on shop.test: unknown
  http.no-answer on shop.test: unknown
  http.past-errors on shop.test: clear
  http.php-unproven on shop.test: unknown
  http.php-unreachable on shop.test: unknown
  http.server-errors on shop.test: clear
  http.slow on shop.test: unknown
  http.turned-away on shop.test: unknown
  http.upstream-errors on shop.test: clear
  init.systemd of host web1: "true"
  log.flooded on web1: unknown
  log.on-full-disk on web1: unknown
  mail.failing on shop.test: unknown
  outside.cdn-fails on shop.test: clear
  outside.origin-answers on shop.test: clear
  outside.port-closed on shop.test: unknown
  outside.unreachable on shop.test: clear
  outside.wrong-address on shop.test: clear
  perf.evenly-slow on shop.test: unknown
  perf.slow-part on shop.test: unknown
  php.cache-at-fault on shop.test: clear
  php.code-error on shop.test: clear
  php.extension-missing on shop.test: clear
  php.fails-apart on shop.test: unknown
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site odd.test: "true"
  php.fpm of site shop.test: "true"
  php.lost-prepend on shop.test: clear
  php.memory-limit on shop.test: clear
  php.opcache-short on shop.test: unknown
  php.other-fatal on shop.test: clear
  php.parent-lacks-name on shop.test: unknown
  php.parse-error on shop.test: clear
  php.plugin-ends-page on shop.test: unknown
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
  pool.neighbour-busy on shop.test: unknown
  pool.not-listening on shop.test: unknown
  pool.terminates on shop.test: clear
  pool.waits-for-file on shop.test: unknown
  pool.waits-for-itself on shop.test: unknown
  pool.waits-for-session on shop.test: unknown
  pool.waits-outside on shop.test: unknown
  pool.workers-crash on shop.test: clear
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  process.astray on web1: unknown
  process.heavy-io on web1: unknown
  process.importing on web1: unknown
  process.runaway on web1: unknown
  process.runners-overlap on web1: unknown
  redis redis-server: there
  redis.no-answer on shop.test: skipped
  redis.refuses-writes on shop.test: skipped
  redis.shared-keys on shop.test: clear
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.calls-itself on shop.test: unknown
  site.calls-out on shop.test: unknown
  site.database-errors on shop.test: clear
  site.failing-writes on shop.test: clear
  site.not-served on shop.test: unknown
  site.redirects-fight on shop.test: unknown
  site.starts-session on shop.test: unknown
  the calls of host.changes: "1"
  the calls of host.unit_log: "3"
  the calls of php.log: "1"
  the calls of web.replies: "1"
  the calls of web.traffic: "1"
  the calls of web.upstream_errors: "1"
  the calls of wp.changes: "1"
  the calls of wp.errors: "2"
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
  web.not-running on shop.test: clear
  web.supported of site blog.test: "true"
  web.supported of site odd.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver nginx: "true"
  web.workers-crash on shop.test: clear
  webserver nginx: there
  wordpress.wp_cli of host web1: "true"
  wp.answers-unavailable on shop.test: unknown
  wp.autoload-large on shop.test: unknown
  wp.config-missing on shop.test: unknown
  wp.core-missing on shop.test: unknown
  wp.maintenance-stuck on shop.test: unknown
  wp.settings-unknown on shop.test: unknown
  wp.updating on shop.test: unknown
started_at: "2026-12-31T04:41:30.970710264Z"
run: eeed539a9929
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
      at: "2026-12-31T04:41:30.939070027Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-31T04:41:30.939070027Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-31T04:41:30.939070027Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:41:30.939070027Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-31T04:41:29.400068082Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-31T04:41:29.400068082Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-31T04:41:29.400068082Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:29.400068082Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-31T04:41:29.400068082Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-31T04:41:29.400068082Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-31T04:41:29.400068082Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:29.400068082Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    changed_at:
      value: 1798692083
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-31T04:41:29.084801759Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-31T04:41:29.084801759Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-31T04:41:29.084801759Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-31T04:41:29.084801759Z"
    hostname:
      value: eval-10115
      certainty: verified
      at: "2026-12-31T04:41:29.084801759Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-31T04:41:29.084801759Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-31T04:41:29.084801759Z"
    memory:
      value: 25273532416
      certainty: verified
      at: "2026-12-31T04:41:29.084801759Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-31T04:41:29.084801759Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-31T04:41:29.084801759Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-31T04:41:29.084801759Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:29.084801759Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:29.084801759Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:29.084801759Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:29.537024805Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:29.400068082Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:29.084801759Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:29.084801759Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:29.084801759Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:29.520026678Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:29.519978336Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:41:29.554645191Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:29.537024805Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-31T04:41:29.537024805Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-31T04:41:29.537024805Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-31T04:41:29.537024805Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:41:30.089265411Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:41:30.939070027Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:41:30.089265411Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798692083
      certainty: inferred
      at: "2026-12-31T04:41:29.519978336Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-31T04:41:29.519978336Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-31T04:41:29.519978336Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-31T04:41:29.519978336Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-31T04:41:29.519978336Z"
    upstreams:
      value:
      - nginx 127.0.0.1:9001
      - nginx unix:/run/php/php8.4-fpm-odd.sock
      - nginx unix:/run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-31T04:41:29.519978336Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-31T04:41:29.519978336Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-31T04:41:29.519978336Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_log
  args:
    unit: php8.4-fpm.service
    since: 1772349750
    until: 1772350650
  changes: 0
  at: "2026-12-31T04:41:31.320950802Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1772349750
    until: 1772350650
  changes: 0
  at: "2026-12-31T04:41:31.908154948Z"
  exit: 0
  stdout: |
    {"total":0,"unattributed":0,"served_at":0}
    {"from":1772349750,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1772349750
    until: 1772350650
  changes: 0
  at: "2026-12-31T04:41:31.924209604Z"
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
    since: 1772349750
    until: 1772350650
  changes: 0
  at: "2026-12-31T04:41:32.038278671Z"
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
    since: 1772349750
    until: 1772350650
  changes: 0
  at: "2026-12-31T04:41:32.442358154Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_log
  args:
    unit: nginx.service
    since: 1772349750
    until: 1772350650
  changes: 0
  at: "2026-12-31T04:41:32.645913421Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_log
  args:
    unit: mariadb.service
    since: 1772349750
    until: 1772350650
  changes: 0
  at: "2026-12-31T04:41:32.702034743Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1772349750
    until: 1772350650
  changes: 0
  at: "2026-12-31T04:41:32.874071385Z"
  exit: 0
  stdout: |
    {"total":0}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.changes
  args:
    since: 1772328150
    until: 1772350650
  changes: 0
  at: "2026-12-31T04:41:33.448153248Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.changes
  args:
    since: 1772328150
    until: 1772350650
  changes: 0
  at: "2026-12-31T04:41:33.735835167Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1772328150
    until: 1772350650
  changes: 0
  at: "2026-12-31T04:41:34.006323778Z"
  exit: 0
  stdout: ""
