format: 1
fault:
  site: shop.test
  subject: wp_posts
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
  db.page-table-fails on shop.test: fired for shop.test
  db.read-only on shop.test: clear
  db.refuses-site on shop.test: clear
  db.service-stopped on shop.test: clear
  db.table-crashed on shop.test: fired for wp_posts
  db.table-crashed on shop.test after the change: clear
  db.tables-missing on shop.test: clear
  db.unnumbered on shop.test: clear
  disk.fails-requests on shop.test: clear
  disk.full on web1: clear
  disk.no-inodes on web1: clear
  disk.under-database on web1: clear
  disk.under-php on web1: clear
  disk.under-redis on web1: clear
  disk.under-site on web1: clear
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
  pool blog: there
  pool odd: there
  pool shop: there
  pool www: there
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis redis-server: there
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.database-errors on shop.test: fired for shop.test
  site.failing-writes on shop.test: clear
  site.new-errors on shop.test after the change: clear
  site.not-served on shop.test: clear
  site.php-answers on shop.test after the change: skipped
  site.php-unproven on shop.test after the change: skipped
  site.serving on shop.test after the change: fired for shop.test
  site.still-failing on shop.test after the change: clear
  the calls of db.list_servers: "4"
  the calls of db.repair_table: "1"
  the calls of host.describe: "4"
  the calls of host.disks: "1"
  the calls of host.wait: "2"
  the calls of http.probe: "4"
  the calls of http.view: "1"
  the calls of php.list_pools: "4"
  the calls of redis.list_servers: "4"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.replies: "2"
  the calls of web.upstream_errors: "2"
  the calls of wp.database: "2"
  the calls of wp.database_settings: "2"
  the calls of wp.errors: "2"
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
  the proposal of repair-table: snapshot [], do [db.repair_table(shop, wp_posts, f596e8135cfe)], undo [], validations 2, edits 0, cautions 0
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
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.settings-unknown on shop.test: clear
started_at: "2026-12-31T11:08:13.237488443Z"
run: f596e8135cfe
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
      at: "2026-12-31T11:08:10.591857907Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-31T11:08:10.591857907Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-31T11:08:10.591857907Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T11:08:10.591857907Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-31T11:08:08.727772228Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-31T11:08:08.727772228Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-31T11:08:08.727772228Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:08.727772228Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-31T11:08:08.727772228Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-31T11:08:08.727772228Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-31T11:08:08.727772228Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:08.727772228Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    changed_at:
      value: 1798715280
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-31T11:08:08.298311882Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-31T11:08:08.298311882Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-31T11:08:08.298311882Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-31T11:08:08.298311882Z"
    hostname:
      value: eval-11241
      certainty: verified
      at: "2026-12-31T11:08:08.298311882Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-31T11:08:08.298311882Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-31T11:08:08.298311882Z"
    memory:
      value: 25273532416
      certainty: verified
      at: "2026-12-31T11:08:08.298311882Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-31T11:08:08.298311882Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-31T11:08:08.298311882Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-31T11:08:08.298311882Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-31T11:08:08.298311882Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-31T11:08:08.298311882Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:08.298311882Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:08.806390892Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:08.727772228Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:08.298311882Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:08.298311882Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:08.298311882Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-31T11:08:08.828213051Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:08.827632078Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T11:08:08.785957394Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:08.806390892Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-31T11:08:08.806390892Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-31T11:08:08.806390892Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-31T11:08:08.806390892Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T11:08:09.376675868Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T11:08:10.591857907Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T11:08:09.376675868Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798715280
      certainty: inferred
      at: "2026-12-31T11:08:08.827632078Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-31T11:08:08.827632078Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-31T11:08:08.827632078Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-31T11:08:08.827632078Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-31T11:08:08.827632078Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-31T11:08:08.827632078Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-31T11:08:08.827632078Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-31T11:08:08.827632078Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T11:08:13.401232231Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-11241","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798715293}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-31T11:08:13.560250735Z"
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
  at: "2026-12-31T11:08:13.738845192Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798715280}}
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
  at: "2026-12-31T11:08:13.757631534Z"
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
  at: "2026-12-31T11:08:13.782356543Z"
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
  at: "2026-12-31T11:08:13.881350098Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715280,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-31T11:08:14.355277993Z"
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
  at: "2026-12-31T11:08:14.474103793Z"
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
  at: "2026-12-31T11:08:15.137008861Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.074","bytes":45506,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.074","bytes":45506,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.100","bytes":45506,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798714393
  changes: 0
  at: "2026-12-31T11:08:15.657501081Z"
  exit: 0
  stdout: |
    {"total":15,"unattributed":0,"served_at":0}
    {"from":1798714390,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798714393
  changes: 0
  at: "2026-12-31T11:08:15.752500326Z"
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
    since: 1798714393
  changes: 0
  at: "2026-12-31T11:08:16.166303375Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"database","fatal":"false","text":"Database error: Table './shop/wp_posts' is marked as crashed and should be repaired","table":"wp_posts","number":"145","count":32,"first":1798715292,"at":1798715294}}
    {"errors":{"kind":"web","fatal":"false","text":", do_blocks, render_block, WP_Block->render, render_block_core_pattern, do_blocks, render_block, WP_Block->render, WP_Block->render, WP_Block->render, WP_Block->render, WP_Block->render, render_block_core_navigation, WP_Navigation_Block_Ren","count":8,"first":1798715292,"at":1798715294}}
    {"errors":{"kind":"web","fatal":"false","text":"Press database error Table './shop/wp_posts' is marked as crashed and should be repaired for query SHOW FULL COLUMNS FROM `wp_posts` made by require('?'), require_once('?'), include('?'), get_the_block_template_html, do_blocks, render_block","count":8,"first":1798715292,"at":1798715295}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-31T11:08:16.829530992Z"
  exit: 0
  stdout: |
    {"at":1798715296}
    {"disks":{"mount":"/","uses":["site","system","database","redis","temporary","logs"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":37710647296,"inodes":16777216,"free_inodes":16076661}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054607360,"inodes":819200,"free_inodes":819064}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-31T11:08:17.018698087Z"
  exit: 0
  stdout: |
    {"user":"shop"}
    {"error":0,"no_such_host":false,"read_only":false}
    {"home":"http://shop.test","siteurl":"http://shop.test"}
    {"failing":{"table":"wp_posts","error":145}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T11:08:17.13384568Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-11241","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798715297}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T11:08:17.420116779Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715280,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T11:08:17.735616969Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715280,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-31T11:08:17.859882735Z"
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
  at: "2026-12-31T11:08:18.129885966Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798715280}}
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
  at: "2026-12-31T11:08:18.372318023Z"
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
  at: "2026-12-31T11:08:18.584416593Z"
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
  at: "2026-12-31T11:08:19.283632542Z"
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
  tool: wp.database_settings
  changes: 0
  at: "2026-12-31T11:08:20.081263867Z"
  exit: 0
  stdout: |
    {"db_name":"shop","table_prefix":"wp_","own":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T11:08:20.236518422Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-11241","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798715300}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T11:08:20.647406373Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715280,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T11:08:20.884883553Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715280,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-31T11:08:21.014942981Z"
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
  at: "2026-12-31T11:08:21.314137872Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798715280}}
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
  at: "2026-12-31T11:08:21.644762828Z"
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
  at: "2026-12-31T11:08:21.900755448Z"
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
  at: "2026-12-31T11:08:22.506275817Z"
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
  tool: wp.database_settings
  changes: 0
  at: "2026-12-31T11:08:23.322695287Z"
  exit: 0
  stdout: |
    {"db_name":"shop","table_prefix":"wp_","own":true}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.repair_table
  args:
    schema: shop
    table: wp_posts
    id: f596e8135cfe
  changes: 0
  at: "2026-12-31T11:08:23.668575081Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/f596e8135cfe/shop.wp_posts"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 1
  at: "2026-12-31T11:08:24.100027855Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-11241","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798715304}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-31T11:08:24.412738904Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715280,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-31T11:08:24.741175571Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715280,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 1
  at: "2026-12-31T11:08:24.901106468Z"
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
  at: "2026-12-31T11:08:25.212500061Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798715280}}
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
  at: "2026-12-31T11:08:25.72606087Z"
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
  at: "2026-12-31T11:08:26.034613174Z"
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
  at: "2026-12-31T11:08:27.016138295Z"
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
  at: "2026-12-31T11:08:27.605361699Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.113","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.108","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-31T11:08:30.652596147Z"
  exit: 0
  stdout: |
    {"ended":1798715310}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 1
  at: "2026-12-31T11:08:35.698907735Z"
  exit: 0
  stdout: |
    {"ended":1798715315}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 1
  at: "2026-12-31T11:08:36.541588064Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.071","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.077","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.114","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798715310
  changes: 1
  at: "2026-12-31T11:08:36.998678451Z"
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
    since: 1798715293
  changes: 1
  at: "2026-12-31T11:08:37.378146458Z"
  exit: 0
  stdout: |
    {"total":23,"unattributed":0,"served_at":0}
    {"from":1798715290,"every":5,"counts":[0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 1
  at: "2026-12-31T11:08:38.130352852Z"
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
  tool: http.probe
  args:
    times: 3
  changes: 1
  at: "2026-12-31T11:08:38.314091061Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.110","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.114","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.116","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798715304
  changes: 1
  at: "2026-12-31T11:08:38.820536786Z"
  exit: 0
  stdout: ""
