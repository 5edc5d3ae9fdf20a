format: 1
fault:
  site: shop.test
  subject: /var/www/shop/wp-content/uploads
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
  files.blocked on shop.test: fired for /var/www/shop/wp-content/uploads
  files.blocked on shop.test after the change: clear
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
  redis.no-answer on shop.test: skipped
  redis.refuses-writes on shop.test: skipped
  redis.shared-keys on shop.test: clear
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
  the calls of files.give_path: "1"
  the calls of host.describe: "4"
  the calls of host.disks: "1"
  the calls of host.mail_queue: "1"
  the calls of host.unit_state: "1"
  the calls of host.wait: "2"
  the calls of http.probe: "4"
  the calls of http.view: "1"
  the calls of php.list_pools: "4"
  the calls of php.log: "1"
  the calls of php.watch_pool: "1"
  the calls of redis.list_servers: "4"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.replies: "2"
  the calls of web.upstream_errors: "2"
  the calls of wp.database: "1"
  the calls of wp.errors: "2"
  the calls of wp.files: "2"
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
  the proposal of restore-owner: snapshot [], do [files.give_path(380115b1c20e, /var/www/shop/wp-content/uploads, false)], undo [files.give_path(380115b1c20e, /var/www/shop/wp-content/uploads, true)], validations 2, edits 0, cautions 0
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
started_at: "2026-12-29T11:26:53.48405283Z"
run: 380115b1c20e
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
      at: "2026-12-29T11:26:52.846354644Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:26:52.846354644Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:26:52.846354644Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:26:52.846354644Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:26:50.994172081Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:26:50.994172081Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:26:50.994172081Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.994172081Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:26:50.994172081Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:26:50.994172081Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:26:50.994172081Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.994172081Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    changed_at:
      value: 1798543601
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:26:50.538481455Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:26:50.538481455Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:26:50.538481455Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:50.538481455Z"
    hostname:
      value: eval-28942
      certainty: verified
      at: "2026-12-29T11:26:50.538481455Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:26:50.538481455Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:26:50.538481455Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:26:50.538481455Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:26:50.538481455Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:26:50.538481455Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:26:50.538481455Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:50.538481455Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:50.538481455Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.538481455Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.950699963Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.994172081Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.538481455Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.538481455Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.538481455Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:51.046078513Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.045987857Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:50.958313884Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.950699963Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:26:50.950699963Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:26:50.950699963Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:26:50.950699963Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:26:51.770433386Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:26:52.846354644Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:51.770433386Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543601
      certainty: inferred
      at: "2026-12-29T11:26:51.045987857Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:26:51.045987857Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:51.045987857Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:51.045987857Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:26:51.045987857Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:26:51.045987857Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:26:51.045987857Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:51.045987857Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:26:53.715176886Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-28942","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543613}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:26:54.050422297Z"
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
  at: "2026-12-29T11:26:54.202105923Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543601}}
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
  at: "2026-12-29T11:26:54.261881951Z"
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
  at: "2026-12-29T11:26:54.285547623Z"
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
  at: "2026-12-29T11:26:54.36125095Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543601,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:26:54.994281879Z"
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
  at: "2026-12-29T11:26:55.115541631Z"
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
  at: "2026-12-29T11:26:56.095505502Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.248","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.169","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.077","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798542713
  changes: 0
  at: "2026-12-29T11:26:56.841594642Z"
  exit: 0
  stdout: |
    {"total":11,"unattributed":0,"served_at":0}
    {"from":1798542710,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798542713
  changes: 0
  at: "2026-12-29T11:26:56.873764799Z"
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
    since: 1798542713
  changes: 0
  at: "2026-12-29T11:26:57.192881126Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.mail_queue
  args:
    since: 1798542713
  changes: 0
  at: "2026-12-29T11:26:57.38021566Z"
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
    since: 1798542713
  changes: 0
  at: "2026-12-29T11:26:57.947474735Z"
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
  at: "2026-12-29T11:26:57.994494214Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798543601,"changed_at":1798543601}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T11:26:58.231978231Z"
  exit: 0
  stdout: |
    {"at":1798543618}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":73748578304,"inodes":16777216,"free_inodes":16251329}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054607360,"inodes":819200,"free_inodes":819064}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T11:26:58.260396993Z"
  exit: 0
  stdout: |
    {"blocked":{"user":"shop","need":"write","path":"/var/www/shop/wp-content/uploads","mode":"0755","owner":"root"}}
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T11:26:58.274135475Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":0.8,"requests":0,"busy":0.00,"on_cpu":0.00,"host_idle":0.01}
    {"worker_memory":6178816}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-29T11:26:58.346755006Z"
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
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:26:58.450218149Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-28942","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543618}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:26:58.754152893Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543601,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:26:58.991678523Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543601,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:26:59.064838906Z"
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
  at: "2026-12-29T11:26:59.188081242Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543601}}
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
  at: "2026-12-29T11:26:59.373716389Z"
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
  at: "2026-12-29T11:26:59.508640815Z"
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
  at: "2026-12-29T11:26:59.98676132Z"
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
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:27:00.079897997Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-28942","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543620}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:27:00.359780691Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543601,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:27:00.620412912Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543601,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:27:00.690681631Z"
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
  at: "2026-12-29T11:27:00.808710927Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543601}}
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
  at: "2026-12-29T11:27:00.95834516Z"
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
  at: "2026-12-29T11:27:01.085655323Z"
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
  at: "2026-12-29T11:27:01.719200807Z"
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
  tool: files.give_path
  args:
    id: 380115b1c20e
    file: /var/www/shop/wp-content/uploads
    back: false
  changes: 0
  at: "2026-12-29T11:27:02.161225282Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 1
  at: "2026-12-29T11:27:03.086025666Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-28942","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543623}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T11:27:03.45548789Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543601,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T11:27:03.689435082Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543601,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 1
  at: "2026-12-29T11:27:03.830422819Z"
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
  at: "2026-12-29T11:27:04.043896072Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543601}}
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
  at: "2026-12-29T11:27:04.164269192Z"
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
  at: "2026-12-29T11:27:04.298824194Z"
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
  at: "2026-12-29T11:27:04.703639018Z"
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
  at: "2026-12-29T11:27:05.258341311Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.083","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.094","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T11:27:08.297781366Z"
  exit: 0
  stdout: |
    {"ended":1798543628}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 1
  at: "2026-12-29T11:27:13.314865449Z"
  exit: 0
  stdout: |
    {"ended":1798543633}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 1
  at: "2026-12-29T11:27:13.938529183Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.067","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.079","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.078","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798543628
  changes: 1
  at: "2026-12-29T11:27:14.186129585Z"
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
    since: 1798543613
  changes: 1
  at: "2026-12-29T11:27:14.403061018Z"
  exit: 0
  stdout: |
    {"total":21,"unattributed":0,"served_at":0}
    {"from":1798543610,"every":5,"counts":[0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 1
  at: "2026-12-29T11:27:15.090387711Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 1
  at: "2026-12-29T11:27:15.216205894Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.111","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.117","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.112","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  tool: wp.errors
  args:
    since: 1798543623
  changes: 1
  at: "2026-12-29T11:27:15.825296079Z"
  exit: 0
  stdout: ""
