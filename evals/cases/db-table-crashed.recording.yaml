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
  the proposal of repair-table: snapshot [], do [db.repair_table(shop, wp_posts, e939dea9f9df)], undo [], validations 2, edits 0, cautions 0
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
started_at: "2026-12-29T11:24:50.422125964Z"
run: e939dea9f9df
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
      at: "2026-12-29T11:24:45.729600923Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:24:45.729600923Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:24:45.729600923Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:24:45.729600923Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:24:44.165397653Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:24:44.165397653Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:24:44.165397653Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.165397653Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:24:44.165397653Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:24:44.165397653Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:24:44.165397653Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.165397653Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    changed_at:
      value: 1798543479
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:24:43.915713862Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:24:43.915713862Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:24:43.915713862Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:43.915713862Z"
    hostname:
      value: eval-23099
      certainty: verified
      at: "2026-12-29T11:24:43.915713862Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:24:43.915713862Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:24:43.915713862Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:24:43.915713862Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:24:43.915713862Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:24:43.915713862Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:24:43.915713862Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:43.915713862Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:43.915713862Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:43.915713862Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.192313162Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.165397653Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:43.915713862Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:43.915713862Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:43.915713862Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:44.287748387Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.287666453Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:44.228930998Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.192313162Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:24:44.192313162Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:24:44.192313162Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:24:44.192313162Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:24:44.768708018Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:24:45.729600923Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:44.768708018Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543479
      certainty: inferred
      at: "2026-12-29T11:24:44.287666453Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:24:44.287666453Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:44.287666453Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:44.287666453Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:24:44.287666453Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:24:44.287666453Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:24:44.287666453Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:44.287666453Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:24:50.547870139Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-23099","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543490}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:24:50.791998627Z"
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
  at: "2026-12-29T11:24:50.917658718Z"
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
  at: "2026-12-29T11:24:50.938185117Z"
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
  at: "2026-12-29T11:24:50.956666597Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543479}}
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
  at: "2026-12-29T11:24:50.988242631Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543479,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:24:51.38248657Z"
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
  at: "2026-12-29T11:24:51.490000823Z"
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
  at: "2026-12-29T11:24:51.987453655Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.042","bytes":45506,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.062","bytes":45506,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.049","bytes":45506,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798542590
  changes: 0
  at: "2026-12-29T11:24:52.470843598Z"
  exit: 0
  stdout: |
    {"total":15,"unattributed":0,"served_at":0}
    {"from":1798542590,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798542590
  changes: 0
  at: "2026-12-29T11:24:52.621512844Z"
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
    since: 1798542590
  changes: 0
  at: "2026-12-29T11:24:52.827447287Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"database","fatal":"false","text":"Database error: Table './shop/wp_posts' is marked as crashed and should be repaired","table":"wp_posts","number":"145","count":32,"first":1798543489,"at":1798543491}}
    {"errors":{"kind":"web","fatal":"false","text":", do_blocks, render_block, WP_Block->render, render_block_core_pattern, do_blocks, render_block, WP_Block->render, WP_Block->render, WP_Block->render, WP_Block->render, WP_Block->render, render_block_core_navigation, WP_Navigation_Block_Ren","count":8,"first":1798543489,"at":1798543491}}
    {"errors":{"kind":"web","fatal":"false","text":"Press database error Table './shop/wp_posts' is marked as crashed and should be repaired for query SHOW FULL COLUMNS FROM `wp_posts` made by require('?'), require_once('?'), include('?'), get_the_block_template_html, do_blocks, render_block","count":8,"first":1798543489,"at":1798543491}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T11:24:53.457590808Z"
  exit: 0
  stdout: |
    {"at":1798543493}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":74028408832,"inodes":16777216,"free_inodes":16251516}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054607360,"inodes":819200,"free_inodes":819064}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-29T11:24:53.797204433Z"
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
  at: "2026-12-29T11:24:54.046474625Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-23099","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543494}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:24:54.722918647Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543479,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:24:54.999162846Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543479,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:24:55.076931304Z"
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
  at: "2026-12-29T11:24:55.191262065Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543479}}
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
  at: "2026-12-29T11:24:55.389415635Z"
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
  at: "2026-12-29T11:24:55.786626419Z"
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
  at: "2026-12-29T11:24:56.363035436Z"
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
  at: "2026-12-29T11:24:56.550578589Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-23099","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543496}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:24:56.820857684Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543479,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:24:57.095146542Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543479,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:24:57.225390156Z"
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
  at: "2026-12-29T11:24:57.460257296Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543479}}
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
  at: "2026-12-29T11:24:57.704709676Z"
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
  at: "2026-12-29T11:24:57.869678902Z"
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
  at: "2026-12-29T11:24:58.4953149Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.repair_table
  args:
    schema: shop
    table: wp_posts
    id: e939dea9f9df
  changes: 0
  at: "2026-12-29T11:24:58.779467421Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/e939dea9f9df/shop.wp_posts"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 1
  at: "2026-12-29T11:24:59.08773637Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-23099","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543499}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T11:24:59.388621945Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543479,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T11:24:59.689598282Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543479,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 1
  at: "2026-12-29T11:24:59.817471272Z"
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
  at: "2026-12-29T11:24:59.986045915Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543479}}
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
  at: "2026-12-29T11:25:00.203394428Z"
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
  at: "2026-12-29T11:25:00.39141881Z"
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
  at: "2026-12-29T11:25:00.992911004Z"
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
  at: "2026-12-29T11:25:01.652747638Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.184","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.117","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T11:25:04.672927785Z"
  exit: 0
  stdout: |
    {"ended":1798543504}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 1
  at: "2026-12-29T11:25:09.700667625Z"
  exit: 0
  stdout: |
    {"ended":1798543509}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 1
  at: "2026-12-29T11:25:10.291365094Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.085","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.068","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.067","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798543504
  changes: 1
  at: "2026-12-29T11:25:10.528263605Z"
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
    since: 1798543490
  changes: 1
  at: "2026-12-29T11:25:10.711887799Z"
  exit: 0
  stdout: |
    {"total":23,"unattributed":0,"served_at":0}
    {"from":1798543490,"every":5,"counts":[0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 1
  at: "2026-12-29T11:25:11.146363254Z"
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
  at: "2026-12-29T11:25:11.393617768Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.114","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.101","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.054","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798543499
  changes: 1
  at: "2026-12-29T11:25:11.990782321Z"
  exit: 0
  stdout: ""
