format: 1
fault:
  site: shop.test
  subject: odd.test
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "true"
  db.connections-used-up on shop.test: clear
  db.mysql of host web1: "true"
  db.not-running on shop.test: clear
  db.page-table-fails on shop.test: clear
  db.read-only on shop.test: clear
  db.refuses-site on shop.test: clear
  db.service-stopped on shop.test: clear
  db.table-crashed on shop.test: clear
  db.tables-missing on shop.test: clear
  db.unnumbered on shop.test: clear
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
  fpm.not-running on php8.4-fpm.service: clear
  fpm.reloads-drop on shop.test: clear
  fpm.restarted-itself on php8.4-fpm.service: clear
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
  http.slow on shop.test: clear
  http.turned-away on shop.test: clear
  http.upstream-errors on shop.test: clear
  init.systemd of host web1: "true"
  mail.failing on shop.test: clear
  outside.cdn-fails on shop.test: clear
  outside.origin-answers on shop.test: clear
  outside.unreachable on shop.test: clear
  outside.wrong-address on shop.test: clear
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
  pool.exhausted on shop.test: clear
  pool.limit-logged on shop.test: clear
  pool.not-listening on shop.test: clear
  pool.terminates on shop.test: clear
  pool.workers-crash on shop.test: clear
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis redis-server: there
  redis.no-answer on shop.test: clear
  redis.refuses-writes on shop.test: clear
  redis.shared-keys on shop.test: fired for odd.test
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.database-errors on shop.test: clear
  site.failing-writes on shop.test: clear
  site.new-errors on shop.test after the change: clear
  site.not-served on shop.test: clear
  site.php-answers on shop.test after the change: skipped
  site.php-unproven on shop.test after the change: skipped
  site.serving on shop.test after the change: fired for shop.test
  site.still-failing on shop.test after the change: clear
  the calls of db.list_servers: "4"
  the calls of files.fingerprint: "1"
  the calls of files.stage_edit: "1"
  the calls of files.swap_in: "1"
  the calls of host.describe: "4"
  the calls of host.disks: "1"
  the calls of host.mail_queue: "1"
  the calls of host.unit_state: "1"
  the calls of host.wait: "2"
  the calls of http.probe: "3"
  the calls of http.view: "1"
  the calls of php.list_pools: "4"
  the calls of php.log: "1"
  the calls of php.watch_pool: "1"
  the calls of redis.list_servers: "4"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.replies: "2"
  the calls of web.upstream_errors: "2"
  the calls of wp.cache: "1"
  the calls of wp.database: "1"
  the calls of wp.errors: "1"
  the calls of wp.files: "1"
  the calls of wp.list_sites: "4"
  the calls of wp.reset_opcache: "1"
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
  the proposal of set-aside: snapshot [files.stage_edit(ef708e6aa450, /var/www/shop/wp-content/object-cache.php)], do [files.swap_in(ef708e6aa450) wp.reset_opcache()], undo [files.swap_back(ef708e6aa450) wp.reset_opcache()], validations 1, edits 0, cautions 0
  the redis of site odd.test: redis-server.service (verified)
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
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
  wp.answers-unavailable on shop.test: clear
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.maintenance-stuck on shop.test: clear
  wp.settings-unknown on shop.test: clear
  wp.updating on shop.test: clear
started_at: "2026-12-29T17:42:16.542766934Z"
run: ef708e6aa450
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
      at: "2026-12-29T17:42:15.59019836Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T17:42:15.59019836Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T17:42:15.59019836Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T17:42:15.59019836Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T17:42:14.796493153Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T17:42:14.796493153Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T17:42:14.796493153Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:14.796493153Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T17:42:14.796493153Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T17:42:14.796493153Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T17:42:14.796493153Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:14.796493153Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    changed_at:
      value: 1798566130
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T17:42:14.534443282Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T17:42:14.534443282Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T17:42:14.534443282Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:14.534443282Z"
    hostname:
      value: eval-15136
      certainty: verified
      at: "2026-12-29T17:42:14.534443282Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T17:42:14.534443282Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T17:42:14.534443282Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T17:42:14.534443282Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T17:42:14.534443282Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T17:42:14.534443282Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T17:42:14.534443282Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:14.534443282Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:14.534443282Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:14.534443282Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:14.803678162Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:14.796493153Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:14.534443282Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:14.534443282Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:14.534443282Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:14.855174132Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:14.855128767Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:14.799141931Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:14.803678162Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T17:42:14.803678162Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T17:42:14.803678162Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T17:42:14.803678162Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T17:42:15.116870922Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T17:42:15.59019836Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:42:15.116870922Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798566129
      certainty: inferred
      at: "2026-12-29T17:42:14.855128767Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T17:42:14.855128767Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T17:42:14.855128767Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T17:42:14.855128767Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T17:42:14.855128767Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T17:42:14.855128767Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T17:42:14.855128767Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T17:42:14.855128767Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T17:42:16.653811446Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15136","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566136}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T17:42:16.837592495Z"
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
  at: "2026-12-29T17:42:16.910196664Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798566130}}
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
  at: "2026-12-29T17:42:16.917311902Z"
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
  at: "2026-12-29T17:42:16.928845461Z"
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
  at: "2026-12-29T17:42:16.985098735Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566129,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T17:42:17.27188636Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"127.0.0.1:6379","redis_database":0,"redis_prefix":"","redis_in_use":true,"redis_keys":"127.0.0.1:6379/0/da39a3ee"}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"127.0.0.1:6379","redis_database":0,"redis_prefix":"","redis_in_use":true,"redis_keys":"127.0.0.1:6379/0/da39a3ee"}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T17:42:17.387250236Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":200,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"link\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T17:42:17.880658962Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.101","bytes":49775,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.112","bytes":49775,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.095","bytes":49775,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":0}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798565236
  changes: 0
  at: "2026-12-29T17:42:18.166142165Z"
  exit: 0
  stdout: |
    {"total":8,"unattributed":0,"served_at":0}
    {"from":1798565235,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798565236
  changes: 0
  at: "2026-12-29T17:42:18.191691198Z"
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
    since: 1798565236
  changes: 0
  at: "2026-12-29T17:42:18.374578764Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.mail_queue
  args:
    since: 1798565236
  changes: 0
  at: "2026-12-29T17:42:18.460857259Z"
  exit: 0
  stdout: |
    {"waiting":0,"recent":0}
    {"reason":""}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798565236
  changes: 0
  at: "2026-12-29T17:42:18.81684409Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T17:42:18.930106794Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798566130,"changed_at":1798566130}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T17:42:19.080615624Z"
  exit: 0
  stdout: |
    {"at":1798566139}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":78564827136,"inodes":16777216,"free_inodes":16315286}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054607360,"inodes":819200,"free_inodes":819064}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T17:42:19.20343741Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-29T17:42:19.20841137Z"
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
  tool: wp.cache
  changes: 0
  at: "2026-12-29T17:42:19.320297708Z"
  exit: 0
  stdout: |
    {"reply":"OK"}
    {"used":802512,"limit":0,"policy":"noeviction"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T17:42:19.712759562Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":0.6,"requests":0,"busy":0.00,"on_cpu":0.00,"host_idle":0.67}
    {"worker_memory":7122944}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T17:42:19.761726979Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15136","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566139}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T17:42:19.901833989Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566129,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T17:42:20.056565614Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566129,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T17:42:20.125810505Z"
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
  at: "2026-12-29T17:42:20.245239871Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798566130}}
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
  at: "2026-12-29T17:42:20.384834483Z"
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
  at: "2026-12-29T17:42:20.539429421Z"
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
  at: "2026-12-29T17:42:21.003500894Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"127.0.0.1:6379","redis_database":0,"redis_prefix":"","redis_in_use":true,"redis_keys":"127.0.0.1:6379/0/da39a3ee"}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"127.0.0.1:6379","redis_database":0,"redis_prefix":"","redis_in_use":true,"redis_keys":"127.0.0.1:6379/0/da39a3ee"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T17:42:21.109500683Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15136","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566141}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T17:42:21.370534793Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566129,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T17:42:21.654111918Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566129,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T17:42:21.812479639Z"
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
  at: "2026-12-29T17:42:21.983818459Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798566130}}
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
  at: "2026-12-29T17:42:22.172679065Z"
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
  at: "2026-12-29T17:42:22.393859618Z"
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
  at: "2026-12-29T17:42:22.79179629Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"127.0.0.1:6379","redis_database":0,"redis_prefix":"","redis_in_use":true,"redis_keys":"127.0.0.1:6379/0/da39a3ee"}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"127.0.0.1:6379","redis_database":0,"redis_prefix":"","redis_in_use":true,"redis_keys":"127.0.0.1:6379/0/da39a3ee"}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: files.stage_edit
  args:
    id: ef708e6aa450
    file: /var/www/shop/wp-content/object-cache.php
  changes: 0
  at: "2026-12-29T17:42:23.418066284Z"
  exit: 0
  stdout: |
    {"staged":1}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: files.swap_in
  args:
    id: ef708e6aa450
  changes: 1
  at: "2026-12-29T17:42:23.583212823Z"
  exit: 0
  stdout: |
    {"kept":"/var/lib/wpdoctor-files/ef708e6aa450-shop.test/old"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.reset_opcache
  changes: 2
  at: "2026-12-29T17:42:24.092699844Z"
  exit: 0
  stdout: |
    {"way":"worker"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 3
  at: "2026-12-29T17:42:25.092408234Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15136","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566145}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T17:42:25.463374012Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566129,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T17:42:25.914209169Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566129,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-29T17:42:26.090724158Z"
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
  at: "2026-12-29T17:42:26.415702588Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798566130}}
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
  changes: 3
  at: "2026-12-29T17:42:26.783363961Z"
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
  at: "2026-12-29T17:42:26.997852528Z"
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
  at: "2026-12-29T17:42:27.365986105Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"127.0.0.1:6379","redis_database":0,"redis_prefix":"","redis_in_use":true,"redis_keys":"127.0.0.1:6379/0/da39a3ee"}}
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
  at: "2026-12-29T17:42:28.080633292Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.442","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.042","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T17:42:31.096958006Z"
  exit: 0
  stdout: |
    {"ended":1798566151}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-29T17:42:36.109677826Z"
  exit: 0
  stdout: |
    {"ended":1798566156}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-29T17:42:36.598187872Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.042","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.041","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.040","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798566151
  changes: 3
  at: "2026-12-29T17:42:36.879189487Z"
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
    since: 1798566136
  changes: 3
  at: "2026-12-29T17:42:37.181321193Z"
  exit: 0
  stdout: |
    {"total":18,"unattributed":0,"served_at":0}
    {"from":1798566135,"every":5,"counts":[0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: files.fingerprint
  args:
    id: ef708e6aa450
  changes: 3
  at: "2026-12-29T17:42:37.248560721Z"
  exit: 0
  stdout: |
    {"digest":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}
