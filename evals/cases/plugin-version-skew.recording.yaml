format: 1
fault:
  site: shop.test
  subject: quick-gallery-pro
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "true"
  db.mysql of host web1: "true"
  disk.fails-requests on shop.test: clear
  files.block-requests on shop.test: clear
  files.blocked on shop.test: clear
  files.cut-short on shop.test: clear
  files.lost-prepend on shop.test: clear
  fpm php8.4-fpm.service: there
  fpm.reloads-drop on shop.test: clear
  host web1: there
  http.assets-missing on shop.test: clear
  http.bad-gateway on shop.test: clear
  http.broken-page on shop.test: fired for shop.test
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
  php.cache-at-fault on shop.test: clear
  php.code-error on shop.test: fired for quick-gallery-pro
  php.extension-missing on shop.test: clear
  php.fails-apart on shop.test: fired for shop.test
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site odd.test: "true"
  php.fpm of site shop.test: "true"
  php.lost-prepend on shop.test: clear
  php.memory-limit on shop.test: clear
  php.other-fatal on shop.test: clear
  php.parent-lacks-name on shop.test: fired for quick-gallery-pro
  php.parse-error on shop.test: clear
  php.plugin-ends-page on shop.test: clear
  php.plugins-conflict on shop.test: clear
  php.stale-code on shop.test: skipped
  php.time-limit on shop.test: clear
  pool blog: there
  pool odd: there
  pool shop: there
  pool www: there
  pool.crashes-reset on shop.test: clear
  pool.terminates on shop.test: clear
  pool.workers-crash on shop.test: clear
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis redis-server: there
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
  the calls of host.wait: "2"
  the calls of http.probe: "3"
  the calls of http.view: "1"
  the calls of php.list_pools: "4"
  the calls of php.log: "1"
  the calls of redis.list_servers: "4"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.replies: "2"
  the calls of web.upstream_errors: "2"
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
  the proposal of set-aside: snapshot [files.stage_edit(3d5318d36f43, /var/www/shop/wp-content/plugins/quick-gallery-pro)], do [files.swap_in(3d5318d36f43) wp.reset_opcache()], undo [files.swap_back(3d5318d36f43) wp.reset_opcache()], validations 1, edits 0, cautions 1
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
started_at: "2026-12-29T11:30:39.146251492Z"
run: 3d5318d36f43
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
      at: "2026-12-29T11:30:37.030474024Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:30:37.030474024Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:30:37.030474024Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:30:37.030474024Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:30:35.249312237Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:30:35.249312237Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:30:35.249312237Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.249312237Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:30:35.249312237Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:30:35.249312237Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:30:35.249312237Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.249312237Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    changed_at:
      value: 1798543830
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:30:34.864295596Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:30:34.864295596Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:30:34.864295596Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:34.864295596Z"
    hostname:
      value: eval-15233
      certainty: verified
      at: "2026-12-29T11:30:34.864295596Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:30:34.864295596Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:30:34.864295596Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:30:34.864295596Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:30:34.864295596Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:30:34.864295596Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:30:34.864295596Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:34.864295596Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:34.864295596Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:34.864295596Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.219992184Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.249312237Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:34.864295596Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:34.864295596Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:34.864295596Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:35.366233311Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.366173581Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:35.300455064Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.219992184Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:30:35.219992184Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:30:35.219992184Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:30:35.219992184Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:30:35.851328482Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:30:37.030474024Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:30:35.851328482Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543830
      certainty: inferred
      at: "2026-12-29T11:30:35.366173581Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:30:35.366173581Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:30:35.366173581Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:30:35.366173581Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:30:35.366173581Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:30:35.366173581Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:30:35.366173581Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:30:35.366173581Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:30:39.329763362Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15233","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543839}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:30:39.540885181Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T11:30:39.731156453Z"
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
  at: "2026-12-29T11:30:39.756036363Z"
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
  at: "2026-12-29T11:30:39.769518725Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543830}}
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
  at: "2026-12-29T11:30:39.910598384Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543830,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:30:40.529432508Z"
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
  at: "2026-12-29T11:30:40.63499849Z"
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
  at: "2026-12-29T11:30:41.324877674Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.075","bytes":48626,"complete":false,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.078","bytes":48626,"complete":false,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.084","bytes":48626,"complete":false,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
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
    since: 1798542939
  changes: 0
  at: "2026-12-29T11:30:41.993582948Z"
  exit: 0
  stdout: |
    {"total":15,"unattributed":0,"served_at":0}
    {"from":1798542935,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798542939
  changes: 0
  at: "2026-12-29T11:30:42.212777345Z"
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
    since: 1798542939
  changes: 0
  at: "2026-12-29T11:30:42.687591931Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"undefined","fatal":"true","text":"Fatal error: Uncaught Error: Class \"Gallery_Legacy_Renderer\" not found","file":"/var/www/shop/wp-content/plugins/quick-gallery-pro/quick-gallery-pro.php","line":"7","part":"plugin","component":"quick-gallery-pro","symbol":"Gallery_Legacy_Renderer","count":7,"first":1798543838,"at":1798543841}}
    {"errors":{"kind":"web","fatal":"false","text":"ss-wp-hook.php(348): WP_Hook->apply_filters() #2 /var/www/shop/wp-includes/plugin.php(517): WP_Hook->do_action() #3 /var/www/shop/wp-includes/general-template.php(3208): do_action() #4 /var/www/shop/wp-includes/template-canvas.php(25): wp_f","count":7,"first":1798543838,"at":1798543841}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T11:30:43.39864847Z"
  exit: 0
  stdout: |
    {"outcome":"fatal","parent":"quick-gallery"}
    {"errors":{"kind":"undefined","fatal":"true","text":"Fatal error: Uncaught Error: Class \"Gallery_Legacy_Renderer\" not found","file":"/var/www/shop/wp-content/plugins/quick-gallery-pro/quick-gallery-pro.php","line":"7","part":"plugin","component":"quick-gallery-pro","symbol":"Gallery_Legacy_Renderer","count":1,"first":1798543842,"at":1798543842}}
    {"culprits":{"plugin":"quick-gallery-pro","works_alone":false,"changed":1798543837,"memory":32740832}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T11:30:44.415071092Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":59724800}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T11:30:44.561211891Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798542939
  changes: 0
  at: "2026-12-29T11:30:44.759956978Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T11:30:45.118325306Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:30:45.241328537Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15233","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543845}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:30:45.600908371Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543830,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:30:46.130791615Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543830,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:30:46.249542361Z"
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
  at: "2026-12-29T11:30:46.545615741Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543830}}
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
  at: "2026-12-29T11:30:46.682419413Z"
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
  at: "2026-12-29T11:30:46.787373909Z"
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
  at: "2026-12-29T11:30:47.150967044Z"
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
  at: "2026-12-29T11:30:47.198783922Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15233","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543847}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:30:47.409628011Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543830,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:30:47.667336546Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543830,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:30:47.912479276Z"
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
  at: "2026-12-29T11:30:48.04157966Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543830}}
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
  at: "2026-12-29T11:30:48.159343045Z"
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
  at: "2026-12-29T11:30:48.320282951Z"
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
  at: "2026-12-29T11:30:48.656400892Z"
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
    id: 3d5318d36f43
    file: /var/www/shop/wp-content/plugins/quick-gallery-pro
  changes: 0
  at: "2026-12-29T11:30:49.207624185Z"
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
    id: 3d5318d36f43
  changes: 1
  at: "2026-12-29T11:30:49.354019603Z"
  exit: 0
  stdout: |
    {"kept":"/var/lib/wpdoctor-files/3d5318d36f43-shop.test/old"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.reset_opcache
  changes: 2
  at: "2026-12-29T11:30:49.730290675Z"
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
  at: "2026-12-29T11:30:50.097015368Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15233","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543850}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T11:30:50.50878175Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543830,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T11:30:50.666538174Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543830,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-29T11:30:50.725415627Z"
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
  at: "2026-12-29T11:30:50.834116772Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543830}}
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
  at: "2026-12-29T11:30:50.953422929Z"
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
  at: "2026-12-29T11:30:51.04939318Z"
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
  at: "2026-12-29T11:30:51.378532684Z"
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
  at: "2026-12-29T11:30:52.107339746Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.456","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.049","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T11:30:55.118403134Z"
  exit: 0
  stdout: |
    {"ended":1798543855}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-29T11:31:00.135578083Z"
  exit: 0
  stdout: |
    {"ended":1798543860}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-29T11:31:00.725250011Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.052","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.079","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.073","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798543855
  changes: 3
  at: "2026-12-29T11:31:00.96600508Z"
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
    since: 1798543839
  changes: 3
  at: "2026-12-29T11:31:01.138721561Z"
  exit: 0
  stdout: |
    {"total":22,"unattributed":0,"served_at":0}
    {"from":1798543835,"every":5,"counts":[0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: files.fingerprint
  args:
    id: 3d5318d36f43
  changes: 3
  at: "2026-12-29T11:31:01.167983125Z"
  exit: 0
  stdout: |
    {"digest":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}
