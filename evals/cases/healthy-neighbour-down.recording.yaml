format: 1
fault:
  site: shop.test
  subject: /run/php/php8.2-fpm-shop.sock
  pool: shop
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "true"
  db.connections-used-up on odd.test: clear
  db.mysql of host web1: "true"
  db.not-running on odd.test: clear
  db.page-table-fails on odd.test: clear
  db.read-only on odd.test: clear
  db.refuses-site on odd.test: clear
  db.service-stopped on odd.test: clear
  db.table-crashed on odd.test: clear
  db.tables-missing on odd.test: clear
  db.unnumbered on odd.test: clear
  disk.fails-requests on odd.test: clear
  disk.full on web1: clear
  disk.no-inodes on web1: clear
  disk.under-database on web1: clear
  disk.under-php on web1: clear
  disk.under-redis on web1: clear
  disk.under-site on web1: clear
  files.block-requests on odd.test: clear
  files.blocked on odd.test: clear
  files.cut-short on odd.test: clear
  files.lost-prepend on odd.test: clear
  fpm php8.4-fpm.service: there
  fpm.not-running on php8.4-fpm.service: clear
  fpm.reloads-drop on odd.test: clear
  fpm.restarted-itself on php8.4-fpm.service: clear
  host web1: there
  http.assets-missing on odd.test: clear
  http.bad-gateway on odd.test: clear
  http.broken-page on odd.test: clear
  http.endless-redirect on odd.test: clear
  http.error-page on odd.test: clear
  http.failed-requests on odd.test: clear
  http.installer on odd.test: clear
  http.no-answer on odd.test: clear
  http.past-errors on odd.test: clear
  http.php-unproven on odd.test: clear
  http.php-unreachable on odd.test: skipped
  http.server-errors on odd.test: clear
  http.slow on odd.test: clear
  http.turned-away on odd.test: clear
  http.upstream-errors on odd.test: clear
  init.systemd of host web1: "true"
  mail.failing on odd.test: clear
  outside.cdn-fails on odd.test: clear
  outside.origin-answers on odd.test: clear
  outside.unreachable on odd.test: clear
  outside.wrong-address on odd.test: clear
  php.cache-at-fault on odd.test: clear
  php.code-error on odd.test: clear
  php.extension-missing on odd.test: clear
  php.fails-apart on odd.test: skipped
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site odd.test: "true"
  php.fpm of site shop.test: "true"
  php.lost-prepend on odd.test: clear
  php.memory-limit on odd.test: clear
  php.other-fatal on odd.test: clear
  php.parent-lacks-name on odd.test: skipped
  php.parse-error on odd.test: clear
  php.plugin-ends-page on odd.test: skipped
  php.plugins-conflict on odd.test: clear
  php.stale-code on odd.test: skipped
  php.time-limit on odd.test: clear
  pool blog: there
  pool odd: there
  pool shop: there
  pool www: there
  pool.crashes-reset on odd.test: clear
  pool.exhausted on odd.test: clear
  pool.limit-logged on odd.test: clear
  pool.not-listening on odd.test: clear
  pool.terminates on odd.test: clear
  pool.workers-crash on odd.test: clear
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis redis-server: there
  redis.no-answer on odd.test: skipped
  redis.refuses-writes on odd.test: skipped
  redis.shared-keys on odd.test: clear
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.database-errors on odd.test: clear
  site.failing-writes on odd.test: clear
  site.not-served on odd.test: clear
  the calls of db.list_servers: "1"
  the calls of host.describe: "1"
  the calls of host.disks: "1"
  the calls of host.mail_queue: "1"
  the calls of host.unit_state: "1"
  the calls of http.probe: "1"
  the calls of http.view: "1"
  the calls of php.list_pools: "1"
  the calls of php.log: "1"
  the calls of php.watch_pool: "1"
  the calls of redis.list_servers: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.replies: "1"
  the calls of web.upstream_errors: "1"
  the calls of wp.database: "1"
  the calls of wp.errors: "1"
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
  the pool of site shop.test: php8.4-fpm.service/shop (inferred)
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  upstream.header-too-big on odd.test: clear
  web.access_log of site blog.test: "true"
  web.access_log of site odd.test: "true"
  web.access_log of site shop.test: "true"
  web.apache of host web1: "false"
  web.htaccess-rejected on odd.test: clear
  web.limit-reached on odd.test: clear
  web.nginx of host web1: "true"
  web.supported of site blog.test: "true"
  web.supported of site odd.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver nginx: "true"
  web.workers-crash on odd.test: clear
  webserver nginx: there
  wordpress.wp_cli of host web1: "true"
  wp.answers-unavailable on odd.test: clear
  wp.config-missing on odd.test: clear
  wp.core-missing on odd.test: clear
  wp.maintenance-stuck on odd.test: clear
  wp.settings-unknown on odd.test: clear
  wp.updating on odd.test: clear
started_at: "2026-12-29T04:33:08.557888716Z"
run: d6d98d74ef46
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
      at: "2026-12-29T04:33:07.380704794Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:33:07.380704794Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:07.380704794Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:33:07.380704794Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:33:07.380704794Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:33:07.380704794Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:07.380704794Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:33:05.698836219Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:33:05.698836219Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:33:05.698836219Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:05.698836219Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:33:05.698836219Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:33:05.698836219Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:33:05.698836219Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:05.698836219Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    changed_at:
      value: 1798518779
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:33:05.444460545Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:33:05.444460545Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:33:05.444460545Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:05.444460545Z"
    hostname:
      value: eval-17282
      certainty: verified
      at: "2026-12-29T04:33:05.444460545Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:33:05.444460545Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:33:05.444460545Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:33:05.444460545Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:33:05.444460545Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:33:05.444460545Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:33:05.444460545Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:05.444460545Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:05.444460545Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:05.444460545Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:05.831388666Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:05.698836219Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:05.444460545Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:05.444460545Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:05.444460545Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:05.973550063Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:05.97346287Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:05.930567046Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:05.831388666Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:33:05.831388666Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:33:05.831388666Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:33:05.831388666Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:33:07.380704794Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:33:07.380704794Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:07.380704794Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:33:07.380704794Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:33:07.380704794Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:33:07.380704794Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:07.380704794Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:33:07.380704794Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:33:07.380704794Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:33:07.380704794Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:07.380704794Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:33:06.543960919Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:33:07.380704794Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:06.543960919Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518778
      certainty: inferred
      at: "2026-12-29T04:33:05.97346287Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:33:05.97346287Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:05.97346287Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:05.97346287Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:33:05.97346287Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:33:05.97346287Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:33:05.97346287Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:05.97346287Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:33:08.722559135Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-17282","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518788}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:33:08.990567369Z"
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
  at: "2026-12-29T04:33:09.103198149Z"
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
  at: "2026-12-29T04:33:09.14826163Z"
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
  at: "2026-12-29T04:33:09.162861524Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518779}}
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
  at: "2026-12-29T04:33:09.21212891Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518787,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:33:09.809697149Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.2-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T04:33:09.931093869Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518779,"changed_at":1798518779}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:33:10.189724942Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":200,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"link\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:33:10.747132229Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.109","bytes":49729,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.069","bytes":49729,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.066","bytes":49729,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
    {"failed":0}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: web.replies
  args:
    since: 1798517888
  changes: 0
  at: "2026-12-29T04:33:11.369056917Z"
  exit: 0
  stdout: |
    {"total":10,"unattributed":0,"served_at":0}
    {"from":1798517885,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/odd.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: web.upstream_errors
  args:
    since: 1798517888
  changes: 0
  at: "2026-12-29T04:33:11.377947279Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/odd.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: wp.errors
  args:
    since: 1798517888
  changes: 0
  at: "2026-12-29T04:33:11.612849393Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"open() \"/var/www/odd site; `touch x` & it's \"(new)\"/missing.png\" failed (2: No such file or directory)","count":1,"first":1798518784,"at":1798518784}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/odd
    name: odd
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:33:13.230379953Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":3.0,"requests":2,"busy":0.10,"on_cpu":0.05,"host_idle":0.06}
    {"worker_memory":6342656}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/odd
    name: odd
  tool: php.log
  args:
    since: 1798517888
  changes: 0
  at: "2026-12-29T04:33:13.362040446Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.mail_queue
  args:
    since: 1798517888
  changes: 0
  at: "2026-12-29T04:33:13.460462771Z"
  exit: 0
  stdout: |
    {"waiting":0,"recent":0}
    {"reason":""}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T04:33:13.938930217Z"
  exit: 0
  stdout: |
    {"at":1798518793}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":75719794688,"inodes":16777216,"free_inodes":16217877}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5064462336,"free":5064359936,"inodes":819200,"free_inodes":819064}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2532233216,"free":2532233216,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:33:13.993349099Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":960,"config_whole":true}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: wp.database
  changes: 0
  at: "2026-12-29T04:33:14.000785904Z"
  exit: 0
  stdout: |
    {"user":"odd"}
    {"error":0,"no_such_host":false,"read_only":false}
    {"home":"http://odd.test","siteurl":"http://odd.test"}
