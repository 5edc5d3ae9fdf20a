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
  php.fails-apart on shop.test: fired for shop.test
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
  php.time-limit on shop.test: fired for quick-gallery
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
  the calls of db.list_servers: "4"
  the calls of files.fingerprint: "1"
  the calls of files.stage_edit: "1"
  the calls of files.swap_in: "1"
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
  the calls of web.replies: "2"
  the calls of web.upstream_errors: "2"
  the calls of wp.database: "1"
  the calls of wp.errors: "1"
  the calls of wp.files: "1"
  the calls of wp.list_sites: "4"
  the calls of wp.php: "1"
  the calls of wp.rehearse: "1"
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
  the proposal of set-aside: snapshot [files.stage_edit(da0614b1d64c, /var/www/shop/wp-content/plugins/quick-gallery)], do [files.swap_in(da0614b1d64c) wp.reset_opcache()], undo [files.swap_back(da0614b1d64c) wp.reset_opcache()], validations 1, edits 0, cautions 1
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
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
started_at: "2026-12-29T17:42:33.080433889Z"
run: da0614b1d64c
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
      at: "2026-12-29T17:42:31.47777297Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T17:42:31.47777297Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T17:42:31.47777297Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T17:42:31.47777297Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T17:42:30.739589439Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T17:42:30.739589439Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T17:42:30.739589439Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:30.739589439Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T17:42:30.739589439Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T17:42:30.739589439Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T17:42:30.739589439Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:30.739589439Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    changed_at:
      value: 1798566145
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T17:42:30.498727667Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T17:42:30.498727667Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T17:42:30.498727667Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:30.498727667Z"
    hostname:
      value: eval-21258
      certainty: verified
      at: "2026-12-29T17:42:30.498727667Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T17:42:30.498727667Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T17:42:30.498727667Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T17:42:30.498727667Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T17:42:30.498727667Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T17:42:30.498727667Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T17:42:30.498727667Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:30.498727667Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:30.498727667Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:30.498727667Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:30.743994364Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:30.739589439Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:30.498727667Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:30.498727667Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:30.498727667Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:30.7743966Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:30.774359651Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:42:30.750791777Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:30.743994364Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T17:42:30.743994364Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T17:42:30.743994364Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T17:42:30.743994364Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T17:42:31.02258719Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T17:42:31.47777297Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:42:31.02258719Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798566144
      certainty: inferred
      at: "2026-12-29T17:42:30.774359651Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T17:42:30.774359651Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T17:42:30.774359651Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T17:42:30.774359651Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T17:42:30.774359651Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T17:42:30.774359651Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T17:42:30.774359651Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T17:42:30.774359651Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T17:42:33.183274525Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-21258","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566153}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T17:42:33.337705997Z"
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
  at: "2026-12-29T17:42:33.40856475Z"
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
  at: "2026-12-29T17:42:33.426676381Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798566151}}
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
  at: "2026-12-29T17:42:33.45568578Z"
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
  at: "2026-12-29T17:42:33.480824494Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566144,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T17:42:33.729427446Z"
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
  at: "2026-12-29T17:42:34.801509765Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.1.2\",\"reach\":\"answered\",\"status\":500,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"expires\",\"cache-control\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T17:42:36.761062168Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0}]}
    {"seconds":2.9,"requests":4,"busy":1.25,"on_cpu":1.25,"host_idle":0.25}
    {"worker_memory":4392277}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798565253
  changes: 0
  at: "2026-12-29T17:42:37.152520334Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T17:42:37.25174412Z"
  exit: 0
  stdout: |
    {"replies":{"status":500,"seconds":"1.043","bytes":2653,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"1.004","bytes":2653,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"1.127","bytes":2653,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798565253
  changes: 0
  at: "2026-12-29T17:42:37.291675462Z"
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
    since: 1798565253
  changes: 0
  at: "2026-12-29T17:42:37.573452509Z"
  exit: 0
  stdout: |
    {"total":8,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":5,"at":1798566157}}
    {"from":1798565250,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,3,2]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798565253
  changes: 0
  at: "2026-12-29T17:42:37.777816604Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"time-limit","fatal":"true","text":"Fatal error: Maximum execution time of 1 second exceeded","file":"/var/www/shop/wp-content/plugins/quick-gallery/quick-gallery.php","line":"7","part":"plugin","component":"quick-gallery","number":"1","count":5,"first":1798566153,"at":1798566157}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T17:42:38.040315767Z"
  exit: 0
  stdout: |
    {"folders":{"name":"//","workers":"2.8"}}
    {"folders":{"name":"/var/www/shop/","workers":"0.2"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T17:42:38.121890968Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T17:42:38.595997003Z"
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
  at: "2026-12-29T17:42:38.635369179Z"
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
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T17:42:40.811229825Z"
  exit: 0
  stdout: |
    {"outcome":"fatal","parent":""}
    {"errors":{"kind":"time-limit","fatal":"true","text":"Fatal error: Maximum execution time of 1 second exceeded","file":"/var/www/shop/wp-content/plugins/quick-gallery/quick-gallery.php","line":"7","part":"plugin","component":"quick-gallery","number":"1","count":1,"first":1798566159,"at":1798566159}}
    {"culprits":{"plugin":"quick-gallery","works_alone":false,"changed":1798566151,"memory":26638768}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T17:42:41.204582127Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":21380096}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T17:42:41.24943925Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-21258","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566161}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T17:42:41.383513388Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566144,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T17:42:41.522578878Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566144,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T17:42:41.578885893Z"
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
  at: "2026-12-29T17:42:41.679641586Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798566151}}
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
  at: "2026-12-29T17:42:41.796170734Z"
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
  at: "2026-12-29T17:42:41.88497164Z"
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
  at: "2026-12-29T17:42:42.148256002Z"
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
  at: "2026-12-29T17:42:42.196123781Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-21258","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566162}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T17:42:42.338558337Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566144,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T17:42:42.476958102Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566144,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T17:42:42.531221722Z"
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
  at: "2026-12-29T17:42:42.628391694Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798566151}}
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
  at: "2026-12-29T17:42:42.74061964Z"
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
  at: "2026-12-29T17:42:42.829333033Z"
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
  at: "2026-12-29T17:42:43.083790282Z"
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
  tool: files.stage_edit
  args:
    id: da0614b1d64c
    file: /var/www/shop/wp-content/plugins/quick-gallery
  changes: 0
  at: "2026-12-29T17:42:43.365871238Z"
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
    id: da0614b1d64c
  changes: 1
  at: "2026-12-29T17:42:43.416326349Z"
  exit: 0
  stdout: |
    {"kept":"/var/lib/wpdoctor-files/da0614b1d64c-shop.test/old"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.reset_opcache
  changes: 2
  at: "2026-12-29T17:42:43.665811361Z"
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
  at: "2026-12-29T17:42:44.037294398Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-21258","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566164}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T17:42:44.17427705Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566144,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T17:42:44.313424124Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566144,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-29T17:42:44.36897307Z"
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
  at: "2026-12-29T17:42:44.471242777Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798566151}}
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
  at: "2026-12-29T17:42:44.585369407Z"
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
  at: "2026-12-29T17:42:44.677635329Z"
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
  at: "2026-12-29T17:42:44.947404559Z"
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
  at: "2026-12-29T17:42:45.578635869Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.384","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.045","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T17:42:48.589463014Z"
  exit: 0
  stdout: |
    {"ended":1798566168}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-29T17:42:53.60034882Z"
  exit: 0
  stdout: |
    {"ended":1798566173}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-29T17:42:54.044675655Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.048","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.039","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.039","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798566168
  changes: 3
  at: "2026-12-29T17:42:54.199727509Z"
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
    since: 1798566153
  changes: 3
  at: "2026-12-29T17:42:54.340658461Z"
  exit: 0
  stdout: |
    {"total":18,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":5,"at":1798566157}}
    {"from":1798566150,"every":5,"counts":[3,2,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: files.fingerprint
  args:
    id: da0614b1d64c
  changes: 3
  at: "2026-12-29T17:42:54.368509262Z"
  exit: 0
  stdout: |
    {"digest":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}
