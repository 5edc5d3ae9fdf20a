format: 1
fault:
  site: shop.test
  subject: quick-gallery
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  cron.calls-fail on shop.test: clear
  cron.not-run on shop.test: clear
  cron.piled-up on shop.test: clear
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
  perf.evenly-slow on shop.test: skipped
  perf.slow-part on shop.test: skipped
  php.cache-at-fault on shop.test: clear
  php.code-error on shop.test: fired for quick-gallery
  php.extension-missing on shop.test: clear
  php.fails-apart on shop.test: fired for shop.test
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site odd.test: "true"
  php.fpm of site shop.test: "true"
  php.lost-prepend on shop.test: clear
  php.memory-limit on shop.test: clear
  php.opcache-short on shop.test: clear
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
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis redis-server: there
  redis.no-answer on shop.test: skipped
  redis.refuses-writes on shop.test: skipped
  redis.shared-keys on shop.test: clear
  scheduler.late on shop.test: clear
  scheduler.old-rows on shop.test: clear
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.database-errors on shop.test: clear
  site.failing-writes on shop.test: clear
  site.not-served on shop.test: clear
  the calls of db.list_servers: "2"
  the calls of host.describe: "2"
  the calls of host.disks: "1"
  the calls of http.probe: "1"
  the calls of php.list_pools: "2"
  the calls of redis.list_servers: "2"
  the calls of web.certificate: "1"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "3"
  the calls of web.name_other: "2"
  the calls of web.replies: "1"
  the calls of web.upstream_errors: "1"
  the calls of wp.cron: "1"
  the calls of wp.database: "1"
  the calls of wp.errors: "1"
  the calls of wp.files: "1"
  the calls of wp.list_sites: "2"
  the calls of wp.options: "1"
  the calls of wp.php: "1"
  the calls of wp.rehearse: "1"
  the calls of wp.scheduler: "1"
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
  the proposal of set-aside: snapshot [files.stage_edit(0d9bc2ca53ff, /var/www/shop/wp-content/plugins/quick-gallery)], do [files.swap_in(0d9bc2ca53ff) wp.reset_opcache()], undo [files.swap_back(0d9bc2ca53ff) wp.reset_opcache()], validations 1, edits 0, cautions 1
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  tls.expiring on shop.test: clear
  tls.stale on shop.test: clear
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
  wp.autoload-large on shop.test: fired for quick_gallery_log
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.maintenance-stuck on shop.test: clear
  wp.settings-unknown on shop.test: clear
  wp.updating on shop.test: clear
  wp.upkeep on shop.test: clear
started_at: "2026-12-29T11:29:13.403119666Z"
run: 0d9bc2ca53ff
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
      at: "2026-12-29T11:29:09.005250221Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:29:09.005250221Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:29:09.005250221Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:29:09.005250221Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:29:07.510774146Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:29:07.510774146Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:29:07.510774146Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:07.510774146Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:29:07.510774146Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:29:07.510774146Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:29:07.510774146Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:07.510774146Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    changed_at:
      value: 1798543740
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:29:07.09526901Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:29:07.09526901Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:29:07.09526901Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:07.09526901Z"
    hostname:
      value: eval-10122
      certainty: verified
      at: "2026-12-29T11:29:07.09526901Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:29:07.09526901Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:29:07.09526901Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:29:07.09526901Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:29:07.09526901Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:29:07.09526901Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:29:07.09526901Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:07.09526901Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:07.09526901Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:07.09526901Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:07.601292078Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:07.510774146Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:07.09526901Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:07.09526901Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:07.09526901Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:07.712893454Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:07.712847432Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:07.671241051Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:07.601292078Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:29:07.601292078Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:29:07.601292078Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:29:07.601292078Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:29:08.13376298Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:29:09.005250221Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:29:08.13376298Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543740
      certainty: inferred
      at: "2026-12-29T11:29:07.712847432Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:29:07.712847432Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:29:07.712847432Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:29:07.712847432Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:29:07.712847432Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:29:07.712847432Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:29:07.712847432Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:29:07.712847432Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:29:13.548582375Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-10122","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543753}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:29:13.776573504Z"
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
  at: "2026-12-29T11:29:13.886094933Z"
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
  at: "2026-12-29T11:29:13.952986319Z"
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
  at: "2026-12-29T11:29:13.965911594Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543740}}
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
  at: "2026-12-29T11:29:14.000126718Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543740,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:29:14.524759523Z"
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
    times: 1
  changes: 0
  at: "2026-12-29T11:29:14.75007485Z"
  exit: 0
  stdout: |
    {"replies":{"status":500,"seconds":"0.048","bytes":2653,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":1}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T11:29:15.564498112Z"
  exit: 0
  stdout: |
    {"at":1798543755}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":73722081280,"inodes":16777216,"free_inodes":16251275}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054607360,"inodes":819200,"free_inodes":819064}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-29T11:29:15.751424641Z"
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
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T11:29:15.820237Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.options
  changes: 0
  at: "2026-12-29T11:29:15.845392721Z"
  exit: 0
  stdout: |
    {"autoloaded":117,"autoloaded_size":2037179}
    {"largest":{"name":"quick_gallery_log","size":2000000}}
    {"largest":{"name":"_transient_wp_core_block_css_files","size":20315}}
    {"largest":{"name":"_transient_wp_styles_for_blocks","size":10690}}
    {"largest":{"name":"wp_user_roles","size":3133}}
    {"largest":{"name":"cron","size":1046}}
    {"plugin_updates":0,"indexable":1,"newcomers_become":"none"}
    {"admins":["admin"],"switches":["DISABLE_WP_CRON"],"config_mode":"0640"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T11:29:15.872670003Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T11:29:16.398008781Z"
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
  tool: web.replies
  args:
    since: 1798542853
  changes: 0
  at: "2026-12-29T11:29:16.617343252Z"
  exit: 0
  stdout: |
    {"total":7,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":5,"at":1798543754}}
    {"from":1798542850,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798542853
  changes: 0
  at: "2026-12-29T11:29:16.68156225Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.cron
  args:
    late: 3600
  changes: 0
  at: "2026-12-29T11:29:16.96035149Z"
  exit: 0
  stdout: |
    {"schedules":{"blog":"shop.test","events":6,"size":1046,"overdue":0,"oldest":0,"spawned":0}}
    {"hooks":{"name":"wp_version_check","events":1,"blog":"shop.test"}}
    {"disabled":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798542853
  changes: 0
  at: "2026-12-29T11:29:17.027585534Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"undefined","fatal":"true","text":"Fatal error: Uncaught Error: Call to undefined function render_gallery_v2()","file":"/var/www/shop/wp-content/plugins/quick-gallery/quick-gallery.php","line":"7","part":"plugin","component":"quick-gallery","symbol":"render_gallery_v2","count":5,"first":1798543753,"at":1798543754}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.certificate
  changes: 0
  at: "2026-12-29T11:29:17.08165074Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.scheduler
  args:
    late: 3600
    retention: 3456000
  changes: 0
  at: "2026-12-29T11:29:17.211468516Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T11:29:18.540122704Z"
  exit: 0
  stdout: |
    {"outcome":"fatal","parent":""}
    {"errors":{"kind":"undefined","fatal":"true","text":"Fatal error: Uncaught Error: Call to undefined function render_gallery_v2()","file":"/var/www/shop/wp-content/plugins/quick-gallery/quick-gallery.php","line":"7","part":"plugin","component":"quick-gallery","symbol":"render_gallery_v2","count":1,"first":1798543758,"at":1798543758}}
    {"culprits":{"plugin":"quick-gallery","works_alone":false,"changed":1798543751,"memory":33191200}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:29:18.621434323Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-10122","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543758}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:29:18.831394105Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543740,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:29:18.967287501Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543740,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:29:19.014965737Z"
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
  at: "2026-12-29T11:29:19.106182464Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543740}}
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
  at: "2026-12-29T11:29:19.233314007Z"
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
  at: "2026-12-29T11:29:19.309281701Z"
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
  at: "2026-12-29T11:29:19.56226597Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
