format: 1
fault:
  site: shop.test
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
  outside.cdn-fails on shop.test: clear
  outside.origin-answers on shop.test: clear
  outside.unreachable on shop.test: clear
  outside.wrong-address on shop.test: clear
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site odd.test: "true"
  php.fpm of site shop.test: "true"
  php.opcache-short on shop.test: clear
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
  the calls of db.list_servers: "1"
  the calls of host.describe: "1"
  the calls of host.disks: "1"
  the calls of http.probe: "1"
  the calls of php.list_pools: "1"
  the calls of redis.list_servers: "1"
  the calls of web.certificate: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.replies: "1"
  the calls of web.upstream_errors: "1"
  the calls of wp.cron: "1"
  the calls of wp.database: "1"
  the calls of wp.errors: "1"
  the calls of wp.files: "1"
  the calls of wp.list_sites: "1"
  the calls of wp.options: "1"
  the calls of wp.php: "1"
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
  wp.autoload-large on shop.test: clear
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.maintenance-stuck on shop.test: clear
  wp.settings-unknown on shop.test: clear
  wp.updating on shop.test: clear
  wp.upkeep on shop.test: clear
started_at: "2026-12-29T04:21:17.447736061Z"
run: c8269ee0bbc1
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
      at: "2026-12-29T04:21:15.844790359Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:21:15.844790359Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:21:15.844790359Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:21:15.844790359Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:21:15.844790359Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:21:15.844790359Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:21:15.844790359Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:21:14.199032147Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:21:14.199032147Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:21:14.199032147Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.199032147Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:21:14.199032147Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:21:14.199032147Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:21:14.199032147Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.199032147Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    changed_at:
      value: 1798518067
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:21:13.505731838Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:21:13.505731838Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:21:13.505731838Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:21:13.505731838Z"
    hostname:
      value: eval-3135
      certainty: verified
      at: "2026-12-29T04:21:13.505731838Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:21:13.505731838Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:21:13.505731838Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:21:13.505731838Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:21:13.505731838Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:21:13.505731838Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:21:13.505731838Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:21:13.505731838Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:21:13.505731838Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:13.505731838Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.103918688Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.199032147Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:13.505731838Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:13.505731838Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:13.505731838Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:21:14.311614573Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.311567816Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:21:14.08490209Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.103918688Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:21:14.103918688Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:21:14.103918688Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:21:14.103918688Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:21:15.844790359Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:21:15.844790359Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:21:15.844790359Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:21:15.844790359Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:21:15.844790359Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:21:15.844790359Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:21:15.844790359Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:21:15.844790359Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:21:15.844790359Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:21:15.844790359Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:21:15.844790359Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:21:14.816927617Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:21:15.844790359Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:21:14.816927617Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518067
      certainty: inferred
      at: "2026-12-29T04:21:14.311567816Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:21:14.311567816Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:21:14.311567816Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:21:14.311567816Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:21:14.311567816Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:21:14.311567816Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:21:14.311567816Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:21:14.311567816Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:21:17.589745708Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-3135","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518077}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:21:17.800971329Z"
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
  at: "2026-12-29T04:21:17.889746136Z"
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
  at: "2026-12-29T04:21:17.913918365Z"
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
  at: "2026-12-29T04:21:18.066902477Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518067}}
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
  at: "2026-12-29T04:21:18.11485618Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518067,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:21:18.727427661Z"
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
  at: "2026-12-29T04:21:19.188642957Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.134","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  tool: host.disks
  changes: 0
  at: "2026-12-29T04:21:19.974472594Z"
  exit: 0
  stdout: |
    {"at":1798518079}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":75407138816,"inodes":16777216,"free_inodes":16218186}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5064462336,"free":5064351744,"inodes":819200,"free_inodes":819062}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2532233216,"free":2532233216,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.options
  changes: 0
  at: "2026-12-29T04:21:20.12394184Z"
  exit: 0
  stdout: |
    {"autoloaded":116,"autoloaded_size":37101}
    {"largest":{"name":"_transient_wp_core_block_css_files","size":20315}}
    {"largest":{"name":"_transient_wp_styles_for_blocks","size":10690}}
    {"largest":{"name":"wp_user_roles","size":3133}}
    {"largest":{"name":"cron","size":1046}}
    {"largest":{"name":"widget_block","size":890}}
    {"plugin_updates":0,"indexable":1,"newcomers_become":"none"}
    {"admins":["admin"],"switches":["DISABLE_WP_CRON"],"config_mode":"0640"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:21:20.181171517Z"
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
  at: "2026-12-29T04:21:20.282396743Z"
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
  tool: web.replies
  args:
    since: 1798517177
  changes: 0
  at: "2026-12-29T04:21:20.800893126Z"
  exit: 0
  stdout: |
    {"total":7,"unattributed":0,"served_at":0}
    {"from":1798517175,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517177
  changes: 0
  at: "2026-12-29T04:21:20.886134027Z"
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
  at: "2026-12-29T04:21:21.007815863Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":59720704}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.certificate
  changes: 0
  at: "2026-12-29T04:21:21.405519617Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.cron
  args:
    late: 3600
  changes: 0
  at: "2026-12-29T04:21:21.430958203Z"
  exit: 0
  stdout: |
    {"schedules":{"blog":"shop.test","events":6,"size":1046,"overdue":0,"oldest":0,"spawned":0}}
    {"hooks":{"name":"wp_update_plugins","events":1,"blog":"shop.test"}}
    {"disabled":true}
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
  at: "2026-12-29T04:21:21.581941311Z"
  exit: 0
  stdout: |
    {"finished":{"table":"wp_actionscheduler_actions","actions":0,"sample":100000}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517177
  changes: 0
  at: "2026-12-29T04:21:21.641401351Z"
  exit: 0
  stdout: ""
