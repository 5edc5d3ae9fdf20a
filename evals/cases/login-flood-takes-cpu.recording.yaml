format: 1
fault:
  site: shop.test
  subject: xmlrpc.php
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
  fpm php8.4-fpm.service: there
  host web1: there
  init.systemd of host web1: "true"
  load.cpu-share on web1: fired for shop.test
  load.cpu-short on web1: fired for web1
  load.site-busy on web1: fired for shop.test
  perf.evenly-slow on shop.test: clear
  perf.slow-part on shop.test: clear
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
  pool.exhausted on shop.test: fired for shop
  pool.limit-logged on shop.test: fired for shop
  pool.neighbour-busy on shop.test: clear
  pool.not-listening on shop.test: clear
  pool.waits-for-file on shop.test: clear
  pool.waits-for-itself on shop.test: clear
  pool.waits-for-session on shop.test: clear
  pool.waits-outside on shop.test: clear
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
  site.starts-session on shop.test: skipped
  the calls of db.activity: "1"
  the calls of db.list_servers: "2"
  the calls of db.missing_indexes: "1"
  the calls of db.status: "1"
  the calls of host.describe: "2"
  the calls of host.processes: "1"
  the calls of http.probe: "1"
  the calls of php.list_pools: "2"
  the calls of php.log: "1"
  the calls of php.watch_pool: "1"
  the calls of php.watch_waits: "1"
  the calls of redis.list_servers: "2"
  the calls of web.list_servers: "3"
  the calls of web.name_other: "2"
  the calls of web.ping_upstream: "1"
  the calls of web.traffic: "1"
  the calls of web.upstream_errors: "2"
  the calls of wp.errors: "1"
  the calls of wp.list_sites: "2"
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
  the proposal of limit-requests: snapshot [], do [web.limit(ef1a345d2dbe, login, any, 30, 3600) web.reload_nginx()], undo [web.lift_limit(ef1a345d2dbe) web.reload_nginx()], validations 2, edits 0, cautions 0
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  traffic.checkouts on shop.test: clear
  traffic.crawler-flood on shop.test: clear
  traffic.facet-crawl on shop.test: clear
  traffic.login-flood on shop.test: fired for xmlrpc.php
  traffic.lopsided on shop.test: clear
  traffic.ordinary on shop.test: clear
  traffic.polling on shop.test: clear
  traffic.scanner-flood on shop.test: clear
  upstream.absent on shop.test: clear
  upstream.denied on shop.test: clear
  upstream.overflowing on shop.test: clear
  upstream.undeclared on shop.test: clear
  web.access_log of site blog.test: "true"
  web.access_log of site odd.test: "true"
  web.access_log of site shop.test: "true"
  web.apache of host web1: "false"
  web.nginx of host web1: "true"
  web.supported of site blog.test: "true"
  web.supported of site odd.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver nginx: "true"
  webserver nginx: there
  wordpress.wp_cli of host web1: "true"
started_at: "2026-12-29T11:28:41.82946914Z"
run: ef1a345d2dbe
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
      at: "2026-12-29T11:28:33.130953862Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:28:33.130953862Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:28:33.130953862Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:28:33.130953862Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:28:31.315356718Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:28:31.315356718Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:28:31.315356718Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.315356718Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:28:31.315356718Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:28:31.315356718Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:28:31.315356718Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.315356718Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    changed_at:
      value: 1798543703
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:28:30.895941796Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:28:30.895941796Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:28:30.895941796Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:30.895941796Z"
    hostname:
      value: eval-32030
      certainty: verified
      at: "2026-12-29T11:28:30.895941796Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:28:30.895941796Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:28:30.895941796Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:28:30.895941796Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:28:30.895941796Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:28:30.895941796Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:28:30.895941796Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:30.895941796Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:30.895941796Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:30.895941796Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.274435471Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.315356718Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:30.895941796Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:30.895941796Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:30.895941796Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:31.381569871Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.381531399Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:31.210544304Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.274435471Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:28:31.274435471Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:28:31.274435471Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:28:31.274435471Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:28:31.995395592Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:28:33.130953862Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:28:31.995395592Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543703
      certainty: inferred
      at: "2026-12-29T11:28:31.381531399Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:28:31.381531399Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:28:31.381531399Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:28:31.381531399Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:28:31.381531399Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:28:31.381531399Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:28:31.381531399Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:28:31.381531399Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:28:42.165469595Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-32030","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543722}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:28:42.389177663Z"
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
  at: "2026-12-29T11:28:42.602189987Z"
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
  at: "2026-12-29T11:28:42.68347971Z"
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
  at: "2026-12-29T11:28:42.698155616Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543703}}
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
  at: "2026-12-29T11:28:42.815965691Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543703,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:28:43.70284378Z"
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
  tool: host.processes
  changes: 0
  at: "2026-12-29T11:28:45.293543478Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.35,"demand":2.54,"io_stall":0.02}
    {"memory":25273536512,"available":23852093440,"swapped":0}
    {"groups":{"name":"php-fpm8.4","role":"php","user":"shop","site":"shop.test","pid":99,"parent":"php-fpm8.4","nice":0,"astray":"","processes":5,"cpu":0.35,"demand":2.54,"memory":49872896,"io":0,"blocked":0.0,"oldest":21,"newest":8}}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":129781760,"io":0,"blocked":0.0,"oldest":22,"newest":22}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20578304,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20463616,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":5,"cpu":0.35,"demand":2.54,"memory":49872896,"io":0,"serving":2.54}}
    {"pools":{"name":"www","worker_memory":7905280}}
    {"pools":{"name":"odd","worker_memory":12677120}}
    {"pools":{"name":"shop","worker_memory":10465280}}
    {"pools":{"name":"blog","worker_memory":12562432}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798542821
  changes: 0
  at: "2026-12-29T11:28:45.955065969Z"
  exit: 0
  stdout: |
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
  at: "2026-12-29T11:28:46.183082239Z"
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
    since: 1798543703
  changes: 0
  at: "2026-12-29T11:28:46.733595123Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T11:28:46.855497675Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":5,"idle":5,"oldest":1}}
    {"disk_reads":4,"reads":76}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798543601
  changes: 0
  at: "2026-12-29T11:28:47.597585189Z"
  exit: 0
  stdout: |
    {"total":37}
    {"kinds":{"kind":"login","name":"xmlrpc.php","count":35,"clients":1,"urls":1,"first":1798543714,"at":1798543727}}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798543707,"at":1798543707}}
    {"kinds":{"kind":"robot","name":"curl","count":2,"clients":1,"urls":2,"first":1798543707,"at":1798543707}}
    {"kinds":{"kind":"parameter","name":"password","count":1,"clients":1,"urls":1,"first":1798543707,"at":1798543707}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T11:28:48.666601885Z"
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
  at: "2026-12-29T11:28:49.229681658Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":36},{"busy":5,"queued":37},{"busy":5,"queued":38},{"busy":5,"queued":39},{"busy":5,"queued":40},{"busy":5,"queued":41},{"busy":5,"queued":41},{"busy":5,"queued":42},{"busy":5,"queued":42},{"busy":5,"queued":44},{"busy":5,"queued":46},{"busy":5,"queued":46},{"busy":5,"queued":47},{"busy":5,"queued":48},{"busy":5,"queued":48},{"busy":5,"queued":49},{"busy":5,"queued":49},{"busy":5,"queued":50},{"busy":5,"queued":51},{"busy":5,"queued":52}]}
    {"seconds":3.5,"requests":10,"busy":5.00,"on_cpu":5.00,"host_idle":0.00}
    {"worker_memory":3985408}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798542821
  changes: 0
  at: "2026-12-29T11:28:49.589171754Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798543717,"at":1798543717,"around":[1798543716,1798543717,1798543718]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T11:28:50.336123726Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"silent","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T11:28:50.709270822Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"4.8"}}
    {"folders":{"name":"//","workers":"0.2"}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T11:28:53.544951806Z"
  exit: 0
  stdout: |
    {"replies":{"status":0,"seconds":"8.007","bytes":0,"complete":false,"from_php":false,"timed_out":true,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":0}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.profile
  args:
    page: /
  changes: 0
  at: "2026-12-29T11:28:54.791903656Z"
  exit: 0
  stdout: |
    {"parts":{"name":"hashes","seconds":0.000,"database":0.000,"queries":0,"hook":"loading"}}
    {"parts":{"name":"twentytwentyfive","seconds":0.001,"database":0.000,"queries":0,"hook":"loading"}}
    {"seconds":0.318,"core":0.300,"core_database":0.017}
    {"database":0.017,"queries":24,"files":409}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798542821
  changes: 0
  at: "2026-12-29T11:28:56.069190591Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:28:56.177466324Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-32030","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543736}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:28:56.649584987Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543703,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:28:56.918750038Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543703,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:28:57.001379076Z"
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
  at: "2026-12-29T11:28:57.263888475Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543703}}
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
  at: "2026-12-29T11:28:57.521573969Z"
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
  at: "2026-12-29T11:28:57.72736794Z"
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
  at: "2026-12-29T11:28:58.415885592Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
