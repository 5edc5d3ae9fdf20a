format: 1
fault:
  site: shop.test
  subject: /run/php/php8.4-fpm-shop.sock
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "true"
  container.docker of host web1: "false"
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
  fpm.asked-to-stop on php8.4-fpm.service: clear
  fpm.container-down on php8.4-fpm.service: clear
  fpm.container-restarted on php8.4-fpm.service: skipped
  fpm.not-running on php8.4-fpm.service: clear
  fpm.reloads-drop on shop.test: clear
  fpm.restarted-itself on php8.4-fpm.service: clear
  host web1: there
  http.assets-missing on shop.test: clear
  http.bad-gateway on shop.test: fired for shop.test
  http.broken-page on shop.test: clear
  http.endless-redirect on shop.test: clear
  http.error-page on shop.test: clear
  http.failed-requests on shop.test: clear
  http.installer on shop.test: clear
  http.no-answer on shop.test: clear
  http.past-errors on shop.test: clear
  http.php-container-gone on shop.test: clear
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
  pool.crashes-reset on shop.test: clear
  pool.exhausted on shop.test: clear
  pool.limit-logged on shop.test: clear
  pool.neighbour-busy on shop.test: clear
  pool.not-listening on shop.test: clear
  pool.terminates on shop.test: clear
  pool.waits-for-file on shop.test: clear
  pool.waits-for-itself on shop.test: clear
  pool.waits-for-session on shop.test: clear
  pool.waits-outside on shop.test: clear
  pool.workers-crash on shop.test: clear
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis redis-server: there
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
  the calls of host.describe: "4"
  the calls of host.unit_state: "1"
  the calls of host.wait: "2"
  the calls of http.probe: "3"
  the calls of http.view: "1"
  the calls of php.list_pools: "4"
  the calls of php.log: "1"
  the calls of php.read_options: "3"
  the calls of php.save_file: "1"
  the calls of php.set_options: "1"
  the calls of php.watch_pool: "1"
  the calls of redis.list_servers: "4"
  the calls of service.restart: "1"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.ping_upstream: "1"
  the calls of web.replies: "2"
  the calls of web.upstream_errors: "3"
  the calls of wp.errors: "1"
  the calls of wp.files: "1"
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
  the proposal of set-pool-options: snapshot [php.save_file(/etc/php/8.4/fpm/pool.d/shop.conf, bb1179b2ba5d)], do [php.set_options(/etc/php/8.4/fpm/pool.d/shop.conf, shop, ["listen.owner=www-data","listen.mode=0660"]) service.restart(php8.4-fpm.service)], undo [php.restore_file(/etc/php/8.4/fpm/pool.d/shop.conf, bb1179b2ba5d) service.restart(php8.4-fpm.service)], validations 1, edits 2, cautions 0
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  upstream.absent on shop.test: clear
  upstream.denied on shop.test: fired for /run/php/php8.4-fpm-shop.sock
  upstream.header-too-big on shop.test: clear
  upstream.overflowing on shop.test: clear
  upstream.undeclared on shop.test: clear
  web.access_log of site blog.test: "true"
  web.access_log of site odd.test: "true"
  web.access_log of site shop.test: "true"
  web.apache of host web1: "false"
  web.htaccess-rejected on shop.test: clear
  web.limit-reached on shop.test: clear
  web.nginx of host web1: "true"
  web.not-running on shop.test: clear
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
started_at: "2026-12-31T13:44:18.454587118Z"
run: bb1179b2ba5d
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
      at: "2026-12-31T13:44:17.878903196Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-31T13:44:17.878903196Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-31T13:44:17.878903196Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T13:44:17.878903196Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-31T13:44:17.279175291Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-31T13:44:17.279175291Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-31T13:44:17.279175291Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.279175291Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-31T13:44:17.279175291Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-31T13:44:17.279175291Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-31T13:44:17.279175291Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.279175291Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    changed_at:
      value: 1798724652
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
    hostname:
      value: eval-22961
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
    memory:
      value: 25273532416
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.238447784Z"
    container.docker:
      value: false
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.279175291Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.045832364Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-31T13:44:17.284595989Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.284550051Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T13:44:17.272116822Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.238447784Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-31T13:44:17.238447784Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-31T13:44:17.238447784Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-31T13:44:17.238447784Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T13:44:17.483848798Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T13:44:17.878903196Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T13:44:17.483848798Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798724652
      certainty: verified
      at: "2026-12-31T13:44:17.284550051Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: verified
      at: "2026-12-31T13:44:17.284550051Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.284550051Z"
    supported:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.284550051Z"
    unit:
      value: nginx.service
      certainty: verified
      at: "2026-12-31T13:44:17.284550051Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T13:44:17.284550051Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T13:44:17.284550051Z"
    version:
      value: "1.26.3"
      certainty: verified
      at: "2026-12-31T13:44:17.284550051Z"
  capabilities:
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T13:44:17.284550051Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T13:44:18.563261726Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-22961","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798724658}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-31T13:44:18.654092607Z"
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
  at: "2026-12-31T13:44:18.793136624Z"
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
  at: "2026-12-31T13:44:18.800438661Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798724658}}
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
  at: "2026-12-31T13:44:18.804860901Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":true,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T13:44:18.80842682Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","user":"www-data","running":true,"changed_at":1798724652,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-31T13:44:19.024063884Z"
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
  at: "2026-12-31T13:44:19.03600264Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.1.2\",\"reach\":\"answered\",\"status\":502,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-31T13:44:19.075043278Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798724658,"changed_at":1798724658}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-31T13:44:19.3087026Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.000","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.000","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798723758
  changes: 0
  at: "2026-12-31T13:44:19.544452725Z"
  exit: 0
  stdout: |
    {"total":10,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":7,"at":1798724659}}
    {"from":1798723755,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,7]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798723758
  changes: 0
  at: "2026-12-31T13:44:19.583481276Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"denied","socket":"/run/php/php8.4-fpm-shop.sock","count":7,"first":1798724658,"at":1798724659,"times":[1798724658,1798724659]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798723758
  changes: 0
  at: "2026-12-31T13:44:19.685049017Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (13: Permission denied) while connecting to upstream","count":7,"first":1798724658,"at":1798724659}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-31T13:44:19.690064659Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":0.6,"requests":0,"busy":0.00,"on_cpu":0.00,"host_idle":0.36}
    {"worker_memory":147456}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798723758
  changes: 0
  at: "2026-12-31T13:44:19.799885163Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-31T13:44:19.864443678Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-31T13:44:19.99963118Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"denied","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798724652
  changes: 0
  at: "2026-12-31T13:44:20.078121844Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"denied","socket":"/run/php/php8.4-fpm-shop.sock","count":7,"first":1798724658,"at":1798724659,"times":[1798724658,1798724659]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-31T13:44:20.164180484Z"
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
  at: "2026-12-31T13:44:20.211265691Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-22961","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798724660}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T13:44:20.334761078Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","user":"www-data","running":true,"changed_at":1798724652,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T13:44:20.459785441Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","user":"www-data","running":true,"changed_at":1798724652,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-31T13:44:20.511344886Z"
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
  at: "2026-12-31T13:44:20.609332141Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798724658}}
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
  at: "2026-12-31T13:44:20.727357447Z"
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
  at: "2026-12-31T13:44:20.822403702Z"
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
  at: "2026-12-31T13:44:21.092635272Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.read_options
  args:
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    section: shop
  changes: 0
  at: "2026-12-31T13:44:21.16112623Z"
  exit: 0
  stdout: |
    {"lines":{"name":"listen.owner","text":"listen.owner = root"}}
    {"lines":{"name":"listen.group","text":"listen.group = root"}}
    {"lines":{"name":"pm.max_children","text":"pm.max_children = 5"}}
    {"lines":{"name":"pm.start_servers","text":"pm.start_servers = 2"}}
    {"lines":{"name":"pm.min_spare_servers","text":"pm.min_spare_servers = 1"}}
    {"lines":{"name":"pm.max_spare_servers","text":"pm.max_spare_servers = 3"}}
    {"digest":"df7fc88247948988fa6dddb89cd90a64a54c4e0c21aff4cd81249a23dc844a91"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T13:44:21.215788817Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-22961","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798724661}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T13:44:21.376147489Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","user":"www-data","running":true,"changed_at":1798724652,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T13:44:21.509622368Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","user":"www-data","running":true,"changed_at":1798724652,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-31T13:44:21.560705811Z"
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
  at: "2026-12-31T13:44:21.646295415Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798724658}}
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
  at: "2026-12-31T13:44:21.756385034Z"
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
  at: "2026-12-31T13:44:21.841526543Z"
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
  at: "2026-12-31T13:44:22.061117648Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.read_options
  args:
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    section: shop
  changes: 0
  at: "2026-12-31T13:44:22.118509592Z"
  exit: 0
  stdout: |
    {"lines":{"name":"listen.owner","text":"listen.owner = root"}}
    {"lines":{"name":"listen.group","text":"listen.group = root"}}
    {"lines":{"name":"pm.max_children","text":"pm.max_children = 5"}}
    {"lines":{"name":"pm.start_servers","text":"pm.start_servers = 2"}}
    {"lines":{"name":"pm.min_spare_servers","text":"pm.min_spare_servers = 1"}}
    {"lines":{"name":"pm.max_spare_servers","text":"pm.max_spare_servers = 3"}}
    {"digest":"df7fc88247948988fa6dddb89cd90a64a54c4e0c21aff4cd81249a23dc844a91"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.save_file
  args:
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    id: bb1179b2ba5d
  changes: 0
  at: "2026-12-31T13:44:22.201094044Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/bb1179b2ba5d/php8.4-fpm.service-shop.conf"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.set_options
  args:
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    section: shop
    options:
    - listen.owner=www-data
    - listen.mode=0660
  changes: 1
  at: "2026-12-31T13:44:22.267271612Z"
  exit: 0
  stdout: |
    {"file":"/etc/php/8.4/fpm/pool.d/shop.conf"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: service.restart
  args:
    unit: php8.4-fpm.service
  changes: 2
  at: "2026-12-31T13:44:22.426403649Z"
  exit: 0
  stdout: |
    {"restarted":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 3
  at: "2026-12-31T13:44:23.034838767Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-22961","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798724663}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-31T13:44:23.1688587Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","user":"www-data","running":true,"changed_at":1798724652,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-31T13:44:23.291595996Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","user":"www-data","running":true,"changed_at":1798724652,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-31T13:44:23.337626011Z"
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
  at: "2026-12-31T13:44:23.443690149Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798724662}}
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
  at: "2026-12-31T13:44:23.555936685Z"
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
  at: "2026-12-31T13:44:23.652751696Z"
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
  at: "2026-12-31T13:44:23.9198138Z"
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
  at: "2026-12-31T13:44:24.664425392Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.446","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.075","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-31T13:44:27.679277638Z"
  exit: 0
  stdout: |
    {"ended":1798724667}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-31T13:44:32.691956992Z"
  exit: 0
  stdout: |
    {"ended":1798724672}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-31T13:44:33.167609063Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.041","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.040","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  tool: web.upstream_errors
  args:
    since: 1798724667
  changes: 3
  at: "2026-12-31T13:44:33.322534795Z"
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
    since: 1798724658
  changes: 3
  at: "2026-12-31T13:44:33.443932407Z"
  exit: 0
  stdout: |
    {"total":20,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":7,"at":1798724659}}
    {"from":1798724655,"every":5,"counts":[7,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.read_options
  args:
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    section: shop
  changes: 3
  at: "2026-12-31T13:44:33.502635533Z"
  exit: 0
  stdout: |
    {"lines":{"name":"listen.mode","text":"listen.mode = 0660"}}
    {"lines":{"name":"listen.owner","text":"listen.owner = www-data"}}
    {"lines":{"name":"listen.group","text":"listen.group = root"}}
    {"lines":{"name":"pm.max_children","text":"pm.max_children = 5"}}
    {"lines":{"name":"pm.start_servers","text":"pm.start_servers = 2"}}
    {"lines":{"name":"pm.min_spare_servers","text":"pm.min_spare_servers = 1"}}
    {"lines":{"name":"pm.max_spare_servers","text":"pm.max_spare_servers = 3"}}
    {"digest":"dd0a5de6920e4a0eda6121e156a44e687c337404265e0e86e977526b486f0ccb"}
