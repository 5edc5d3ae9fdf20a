format: 1
fault:
  site: shop.test
  subject: worker_connections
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
  files.block-requests on shop.test: clear
  files.blocked on shop.test: clear
  files.cut-short on shop.test: clear
  files.lost-prepend on shop.test: clear
  fpm php8.4-fpm.service: there
  host web1: there
  http.assets-missing on shop.test: clear
  http.bad-gateway on shop.test: clear
  http.broken-page on shop.test: clear
  http.endless-redirect on shop.test: clear
  http.error-page on shop.test: fired for shop.test
  http.failed-requests on shop.test: clear
  http.installer on shop.test: clear
  http.no-answer on shop.test: clear
  http.past-errors on shop.test: clear
  http.php-unproven on shop.test: clear
  http.php-unreachable on shop.test: skipped
  http.server-errors on shop.test: fired for shop.test
  http.slow on shop.test: clear
  http.turned-away on shop.test: clear
  http.upstream-errors on shop.test: clear
  init.systemd of host web1: "true"
  outside.cdn-fails on shop.test: clear
  outside.origin-answers on shop.test: clear
  outside.unreachable on shop.test: clear
  outside.wrong-address on shop.test: clear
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
  pool.exhausted on shop.test: clear
  pool.limit-logged on shop.test: clear
  pool.neighbour-busy on shop.test: clear
  pool.not-listening on shop.test: clear
  pool.waits-for-file on shop.test: clear
  pool.waits-for-itself on shop.test: clear
  pool.waits-for-session on shop.test: clear
  pool.waits-outside on shop.test: clear
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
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
  the calls of host.describe: "4"
  the calls of host.wait: "2"
  the calls of http.probe: "3"
  the calls of http.view: "1"
  the calls of php.list_pools: "4"
  the calls of php.log: "1"
  the calls of php.watch_pool: "1"
  the calls of php.watch_waits: "1"
  the calls of redis.list_servers: "4"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.ping_upstream: "1"
  the calls of web.read_limits: "3"
  the calls of web.reload_nginx: "1"
  the calls of web.replies: "2"
  the calls of web.save_limits: "1"
  the calls of web.set_limits: "1"
  the calls of web.traffic: "1"
  the calls of web.upstream_errors: "3"
  the calls of wp.database: "1"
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
  the proposal of raise-nginx-limits: snapshot [web.save_limits(ae9b418b1207)], do [web.set_limits(1024, 2048) web.reload_nginx()], undo [web.restore_limits(ae9b418b1207) web.reload_nginx()], validations 1, edits 2, cautions 0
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
  upstream.overflowing on shop.test: clear
  upstream.undeclared on shop.test: clear
  web.access_log of site blog.test: "true"
  web.access_log of site odd.test: "true"
  web.access_log of site shop.test: "true"
  web.apache of host web1: "false"
  web.htaccess-rejected on shop.test: clear
  web.limit-reached on shop.test: fired for worker_connections
  web.nginx of host web1: "true"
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
started_at: "2026-12-29T17:46:00.864059437Z"
run: ae9b418b1207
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
      at: "2026-12-29T17:45:56.92190109Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T17:45:56.92190109Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T17:45:56.92190109Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T17:45:56.92190109Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T17:45:56.194491194Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T17:45:56.194491194Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T17:45:56.194491194Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.194491194Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T17:45:56.194491194Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T17:45:56.194491194Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T17:45:56.194491194Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.194491194Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    changed_at:
      value: 1798566352
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T17:45:55.939679321Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T17:45:55.939679321Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T17:45:55.939679321Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T17:45:55.939679321Z"
    hostname:
      value: eval-31316
      certainty: verified
      at: "2026-12-29T17:45:55.939679321Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T17:45:55.939679321Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T17:45:55.939679321Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T17:45:55.939679321Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T17:45:55.939679321Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T17:45:55.939679321Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T17:45:55.939679321Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T17:45:55.939679321Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T17:45:55.939679321Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:55.939679321Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.187806382Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.194491194Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:55.939679321Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:55.939679321Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:55.939679321Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T17:45:56.226824926Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.226779411Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:45:56.196609149Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.187806382Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T17:45:56.187806382Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T17:45:56.187806382Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T17:45:56.187806382Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T17:45:56.484646914Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T17:45:56.92190109Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:45:56.484646914Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798566352
      certainty: inferred
      at: "2026-12-29T17:45:56.226779411Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T17:45:56.226779411Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T17:45:56.226779411Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T17:45:56.226779411Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T17:45:56.226779411Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T17:45:56.226779411Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T17:45:56.226779411Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T17:45:56.226779411Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T17:46:00.97664337Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-31316","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566360}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T17:46:01.170850344Z"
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
  at: "2026-12-29T17:46:01.220348063Z"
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
  at: "2026-12-29T17:46:01.225976599Z"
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
  at: "2026-12-29T17:46:01.250098059Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798566357}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":20}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T17:46:01.286806078Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566357,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T17:46:01.545745227Z"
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
  at: "2026-12-29T17:46:01.626174744Z"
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
  at: "2026-12-29T17:46:01.882627088Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.045","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.000","bytes":170,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.000","bytes":170,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":2}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798565460
  changes: 0
  at: "2026-12-29T17:46:02.098820225Z"
  exit: 0
  stdout: |
    {"total":70,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":39,"at":1798566361}}
    {"from":1798565460,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,21,18]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798565460
  changes: 0
  at: "2026-12-29T17:46:02.210757588Z"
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
    since: 1798565460
  changes: 0
  at: "2026-12-29T17:46:02.325899189Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web-limit","fatal":"false","text":"12 worker_connections are not enough while connecting to upstream","symbol":"worker_connections","count":40,"first":1798566357,"at":1798566362}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T17:46:02.397165574Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798566240
  changes: 0
  at: "2026-12-29T17:46:02.730253764Z"
  exit: 0
  stdout: |
    {"total":74}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798566354,"at":1798566354}}
    {"kinds":{"kind":"robot","name":"curl","count":3,"clients":1,"urls":2,"first":1798566354,"at":1798566355}}
    {"kinds":{"kind":"parameter","name":"basket","count":71,"clients":1,"urls":1,"first":1798566357,"at":1798566362}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-29T17:46:03.063244812Z"
  exit: 0
  stdout: |
    {"user":"shop"}
    {"error":0,"no_such_host":false,"read_only":false}
    {"home":"http://shop.test","siteurl":"http://shop.test"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T17:46:03.07401455Z"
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
  at: "2026-12-29T17:46:03.260009994Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T17:46:03.475389068Z"
  exit: 0
  stdout: |
    {"outcome":"whole","parent":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798566357
  changes: 0
  at: "2026-12-29T17:46:03.475750915Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T17:46:03.887416235Z"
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
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T17:46:05.32826242Z"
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
  at: "2026-12-29T17:46:05.481668744Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":4,"queued":0},{"busy":4,"queued":0},{"busy":3,"queued":0},{"busy":4,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":5,"queued":0},{"busy":4,"queued":0},{"busy":5,"queued":0},{"busy":4,"queued":0},{"busy":5,"queued":0},{"busy":4,"queued":0},{"busy":5,"queued":0},{"busy":5,"queued":0},{"busy":5,"queued":0},{"busy":5,"queued":0},{"busy":4,"queued":0},{"busy":4,"queued":0},{"busy":5,"queued":0},{"busy":5,"queued":0}]}
    {"seconds":3.0,"requests":25,"busy":4.30,"on_cpu":0.05,"host_idle":0.48}
    {"worker_memory":2774357}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798565460
  changes: 0
  at: "2026-12-29T17:46:05.613553444Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T17:46:06.53454344Z"
  exit: 0
  stdout: |
    {"answered":true}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T17:46:06.584647765Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"3.6"}}
    {"folders":{"name":"//","workers":"2.4"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T17:46:06.640142269Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-31316","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566366}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T17:46:06.774686407Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566357,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T17:46:06.912662438Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566357,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T17:46:06.964401252Z"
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
  at: "2026-12-29T17:46:07.058106939Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798566357}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":20}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T17:46:07.176122369Z"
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
  at: "2026-12-29T17:46:07.260985625Z"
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
  at: "2026-12-29T17:46:07.521698383Z"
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
  tool: web.read_limits
  changes: 0
  at: "2026-12-29T17:46:07.601163575Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/nginx.conf","digest":"sha256:8d5a6a07695e7f0491f24e72e0907d23852120267dbecd16a3fc015d21e4d27c"}
    {"editable":true,"connections":12,"open_files":0}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T17:46:07.644419791Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-31316","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566367}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T17:46:07.796291984Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566357,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T17:46:07.932658944Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566357,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T17:46:07.984192383Z"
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
  at: "2026-12-29T17:46:08.080984097Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798566357}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":20}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T17:46:08.196029927Z"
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
  at: "2026-12-29T17:46:08.282368665Z"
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
  at: "2026-12-29T17:46:08.559425667Z"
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
  tool: web.read_limits
  changes: 0
  at: "2026-12-29T17:46:08.642211243Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/nginx.conf","digest":"sha256:8d5a6a07695e7f0491f24e72e0907d23852120267dbecd16a3fc015d21e4d27c"}
    {"editable":true,"connections":12,"open_files":0}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.save_limits
  args:
    id: ae9b418b1207
  changes: 0
  at: "2026-12-29T17:46:08.700461796Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/ae9b418b1207/nginx.conf"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.set_limits
  args:
    connections: 1024
    open_files: 2048
  changes: 1
  at: "2026-12-29T17:46:08.753848274Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.reload_nginx
  changes: 2
  at: "2026-12-29T17:46:09.88278354Z"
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
  at: "2026-12-29T17:46:10.043509775Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-31316","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566370}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T17:46:10.220608456Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566368,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T17:46:10.385568546Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566368,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-29T17:46:10.453303701Z"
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
  at: "2026-12-29T17:46:10.56192131Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798566357}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":20}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 3
  at: "2026-12-29T17:46:10.673625156Z"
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
  at: "2026-12-29T17:46:10.762666723Z"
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
  at: "2026-12-29T17:46:11.025255423Z"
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
  at: "2026-12-29T17:46:11.345554684Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.057","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.052","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T17:46:14.357374667Z"
  exit: 0
  stdout: |
    {"ended":1798566374}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-29T17:46:19.371114445Z"
  exit: 0
  stdout: |
    {"ended":1798566379}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-29T17:46:19.841364964Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.048","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.043","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.047","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798566374
  changes: 3
  at: "2026-12-29T17:46:19.998774791Z"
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
    since: 1798566360
  changes: 3
  at: "2026-12-29T17:46:20.144626675Z"
  exit: 0
  stdout: |
    {"total":296,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":66,"at":1798566368}}
    {"from":1798566360,"every":5,"counts":[38,28,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.read_limits
  changes: 3
  at: "2026-12-29T17:46:20.227130234Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/nginx.conf","digest":"sha256:73c713cedeb7e1c4c31254c6e44d55a9847b95887679620098a55fe9176b7437"}
    {"editable":true,"connections":1024,"open_files":2048}
