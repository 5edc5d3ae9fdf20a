format: 1
fault:
  site: shop.test
  subject: shop
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  anomaly.host-changed on shop.test: fired for /etc/php/8.4/fpm/pool.d/shop.conf, php8.4-fpm.service (now active), /etc/alternatives/php-fpm.sock, /etc/hostname, /etc/hosts, /etc/machine-id, /etc/ssh/ssh_host_ed25519_key.pub, /etc/ssh/ssh_host_rsa_key
  anomaly.new-error on shop.test: "fired for connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream "
  anomaly.site-changed on shop.test: fired for /var/www/shop/wp-content/mu-plugins/quick-gallery.php, /var/www/shop/xmlrpc.php, /var/www/shop/wp-trackback.php, /var/www/shop/wp-signup.php, /var/www/shop/wp-settings.php, /var/www/shop/wp-mail.php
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
  pool.room-to-grow on shop: fired for shop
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
  the calls of host.changes: "1"
  the calls of host.describe: "1"
  the calls of host.memory: "1"
  the calls of host.processes: "1"
  the calls of host.unit_state: "1"
  the calls of http.probe: "1"
  the calls of http.view: "1"
  the calls of php.check_config: "1"
  the calls of php.list_pools: "1"
  the calls of php.log: "1"
  the calls of php.watch_pool: "1"
  the calls of php.watch_waits: "1"
  the calls of redis.list_servers: "1"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.ping_upstream: "1"
  the calls of web.replies: "1"
  the calls of web.traffic: "1"
  the calls of web.upstream_errors: "2"
  the calls of wp.changes: "1"
  the calls of wp.errors: "2"
  the calls of wp.files: "1"
  the calls of wp.list_sites: "1"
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
started_at: "2026-12-29T04:32:47.803628399Z"
run: bc2d18f8ff9f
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
      at: "2026-12-29T04:32:39.313556255Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:32:39.313556255Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:39.313556255Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:32:39.313556255Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:32:39.313556255Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:32:39.313556255Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:39.313556255Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:32:37.705650603Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:32:37.705650603Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:32:37.705650603Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:37.705650603Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:32:37.705650603Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:32:37.705650603Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:32:37.705650603Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:37.705650603Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    changed_at:
      value: 1798518753
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:32:37.354461648Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:32:37.354461648Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:32:37.354461648Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:37.354461648Z"
    hostname:
      value: eval-7979
      certainty: verified
      at: "2026-12-29T04:32:37.354461648Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:32:37.354461648Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:32:37.354461648Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:32:37.354461648Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:32:37.354461648Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:32:37.354461648Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:32:37.354461648Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:37.354461648Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:37.354461648Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:37.354461648Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:37.746693365Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:37.705650603Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:37.354461648Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:37.354461648Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:37.354461648Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:37.789080727Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:37.789038961Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:37.702806095Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:37.746693365Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:32:37.746693365Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:32:37.746693365Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:32:37.746693365Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:32:39.313556255Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:32:39.313556255Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:39.313556255Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:32:39.313556255Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:32:39.313556255Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:32:39.313556255Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:39.313556255Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:32:39.313556255Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:32:39.313556255Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:32:39.313556255Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:39.313556255Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:32:38.382452864Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:32:39.313556255Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:38.382452864Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518753
      certainty: inferred
      at: "2026-12-29T04:32:37.789038961Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:32:37.789038961Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:37.789038961Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:37.789038961Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:32:37.789038961Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:32:37.789038961Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:32:37.789038961Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:37.789038961Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:32:47.909936046Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-7979","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518767}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:32:48.083038998Z"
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
  at: "2026-12-29T04:32:48.119637178Z"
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
  at: "2026-12-29T04:32:48.158403887Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518759}}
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
  at: "2026-12-29T04:32:48.166471989Z"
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
  at: "2026-12-29T04:32:48.214013036Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518753,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:32:48.653613885Z"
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
  at: "2026-12-29T04:32:48.674549303Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":502,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:32:49.077625753Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.009","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.004","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.003","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517867
  changes: 0
  at: "2026-12-29T04:32:49.118330108Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":26,"first":1798518762,"at":1798518768,"times":[1798518762,1798518763,1798518764,1798518765,1798518766,1798518767,1798518768]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798517867
  changes: 0
  at: "2026-12-29T04:32:49.688903601Z"
  exit: 0
  stdout: |
    {"total":43,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":29,"at":1798518769}}
    {"from":1798517865,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,9,20]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798518648
  changes: 0
  at: "2026-12-29T04:32:49.81242957Z"
  exit: 0
  stdout: |
    {"total":40}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798518755,"at":1798518755}}
    {"kinds":{"kind":"robot","name":"curl","count":2,"clients":1,"urls":2,"first":1798518755,"at":1798518755}}
    {"kinds":{"kind":"parameter","name":"basket","count":38,"clients":1,"urls":1,"first":1798518762,"at":1798518769}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517867
  changes: 0
  at: "2026-12-29T04:32:50.008812741Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":29,"first":1798518762,"at":1798518769}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:32:51.861869347Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":7},{"busy":5,"queued":8},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9}]}
    {"seconds":3.0,"requests":9,"busy":5.00,"on_cpu":0.00,"host_idle":0.23}
    {"worker_memory":2957312}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798517867
  changes: 0
  at: "2026-12-29T04:32:52.024592668Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798518763,"at":1798518763,"around":[1798518762,1798518763,1798518764]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: "2026-12-29T04:32:52.088167175Z"
  exit: 0
  stdout: |
    {"available":"23365916 KiB"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T04:32:52.138581509Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518759,"changed_at":1798518759}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:32:52.401271184Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798518753
  changes: 0
  at: "2026-12-29T04:32:52.568932928Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":39,"first":1798518762,"at":1798518772,"times":[1798518762,1798518763,1798518764,1798518765,1798518766,1798518767,1798518768,1798518769,1798518770,1798518771,1798518772]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T04:32:52.590870964Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:32:52.968197831Z"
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
  at: "2026-12-29T04:32:53.457633449Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"5.0"}}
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
  at: "2026-12-29T04:32:53.545686858Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:32:54.004897289Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.03,"demand":0.03,"io_stall":0.01}
    {"memory":25322295296,"available":23825608704,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":40,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.02,"demand":0.02,"memory":131784704,"io":566212,"blocked":0.0,"oldest":20,"newest":20}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15818752,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15818752,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":5,"cpu":0.00,"demand":0.00,"memory":49590272,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7913472}}
    {"pools":{"name":"odd","worker_memory":7909376}}
    {"pools":{"name":"shop","worker_memory":10199040}}
    {"pools":{"name":"blog","worker_memory":7909376}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T04:32:54.089965101Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":5,"idle":5,"oldest":2}}
    {"disk_reads":4,"reads":76}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T04:32:54.875722728Z"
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
  at: "2026-12-29T04:32:55.536378594Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"silent","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.changes
  args:
    since: 1798496267
  changes: 0
  at: "2026-12-29T04:32:55.930821687Z"
  exit: 0
  stdout: |
    {"changes":{"kind":"service","name":"php8.4-fpm.service (now active)","at":1798518759}}
    {"changes":{"kind":"file","name":"/etc/php/8.4/fpm/pool.d/shop.conf","at":1798518759}}
    {"changes":{"kind":"file","name":"/etc/machine-id","at":1798518753}}
    {"changes":{"kind":"file","name":"/etc/hosts","at":1798518753}}
    {"changes":{"kind":"file","name":"/etc/hostname","at":1798518753}}
    {"changes":{"kind":"file","name":"/etc/alternatives/php-fpm.sock","at":1798518753}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key.pub","at":1798518752}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key","at":1798518752}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key.pub","at":1798518752}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.changes
  args:
    since: 1798496267
  changes: 0
  at: "2026-12-29T04:32:56.251569393Z"
  exit: 0
  stdout: |
    {"changes":{"part":"/var/www/shop/wp-content/mu-plugins/quick-gallery.php","file":"/var/www/shop/wp-content/mu-plugins/quick-gallery.php","files":1,"code":true,"at":1798518759}}
    {"changes":{"part":"/var/www/shop/xmlrpc.php","file":"/var/www/shop/xmlrpc.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-trackback.php","file":"/var/www/shop/wp-trackback.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-signup.php","file":"/var/www/shop/wp-signup.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-settings.php","file":"/var/www/shop/wp-settings.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-mail.php","file":"/var/www/shop/wp-mail.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-login.php","file":"/var/www/shop/wp-login.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-load.php","file":"/var/www/shop/wp-load.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-links-opml.php","file":"/var/www/shop/wp-links-opml.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-includes/","file":"/var/www/shop/wp-includes/wp-diff.php","files":591,"code":true,"at":1798512689}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798496267
  changes: 0
  at: "2026-12-29T04:32:56.380703697Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":51,"first":1798518762,"at":1798518776}}
