format: 1
fault:
  site: shop.test
  subject: /etc/php/8.4/fpm/pool.d/oldclient.conf
  unit: php8.4-fpm.service
  pool: oldclient
  file: /etc/php/8.4/fpm/pool.d/oldclient.conf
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
  fpm.config-error on php8.4-fpm.service: fired for /etc/php/8.4/fpm/pool.d/oldclient.conf
  fpm.config-valid on php8.4-fpm.service: clear
  fpm.not-running on php8.4-fpm.service: fired for php8.4-fpm.service
  fpm.reloads-drop on shop.test: clear
  fpm.restarted-itself on php8.4-fpm.service: clear
  fpm.still-down on php8.4-fpm.service after the change: clear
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
  http.php-unproven on shop.test: clear
  http.php-unreachable on shop.test: skipped
  http.server-errors on shop.test: clear
  http.slow on shop.test: clear
  http.turned-away on shop.test: clear
  http.upstream-errors on shop.test: clear
  init.systemd of host web1: "true"
  memory.held-by-php on web1: clear
  memory.held-by-redis on web1: clear
  memory.killed on web1: clear
  memory.killed-database on web1: clear
  memory.killed-redis on web1: clear
  memory.killed-worker on web1: clear
  memory.stopped-php on web1: clear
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
  pool oldclient: gone
  pool shop: there
  pool www: there
  pool.crashes-reset on shop.test: clear
  pool.exhausted on shop.test: clear
  pool.limit-logged on shop.test: clear
  pool.neighbour-busy on shop.test: skipped
  pool.not-listening on shop.test: clear
  pool.terminates on shop.test: clear
  pool.waits-for-file on shop.test: skipped
  pool.waits-for-itself on shop.test: skipped
  pool.waits-for-session on shop.test: skipped
  pool.waits-outside on shop.test: skipped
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
  the calls of host.disks: "1"
  the calls of host.kernel_log: "1"
  the calls of host.unit_state: "2"
  the calls of host.wait: "3"
  the calls of http.probe: "3"
  the calls of http.view: "1"
  the calls of php.check_config: "3"
  the calls of php.disable_file: "1"
  the calls of php.list_pools: "4"
  the calls of php.log: "1"
  the calls of php.save_file: "1"
  the calls of php.start: "1"
  the calls of redis.list_servers: "4"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "7"
  the calls of web.locate_upstream: "1"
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
  the fpm of pool oldclient: php8.4-fpm.service (verified)
  the fpm of pool shop: php8.4-fpm.service (verified)
  the fpm of pool www: php8.4-fpm.service (verified)
  the pool of site blog.test: php8.4-fpm.service/blog (verified)
  the pool of site odd.test: php8.4-fpm.service/odd (verified)
  the pool of site shop.test: php8.4-fpm.service/shop (verified)
  the proposal of repair-fpm-config: snapshot [php.save_file(/etc/php/8.4/fpm/pool.d/oldclient.conf, 0c78aa45d5b3)], do [php.disable_file(/etc/php/8.4/fpm/pool.d/oldclient.conf) php.start()], undo [php.enable_file(/etc/php/8.4/fpm/pool.d/oldclient.conf, 0c78aa45d5b3) php.restore_file(/etc/php/8.4/fpm/pool.d/oldclient.conf, 0c78aa45d5b3)], validations 2, edits 1, cautions 0
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  upstream.absent on shop.test: fired for /run/php/php8.4-fpm-shop.sock
  upstream.denied on shop.test: clear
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
started_at: "2026-12-29T10:12:55.277705667Z"
run: 0c78aa45d5b3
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
      at: "2026-12-29T10:12:52.57173108Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T10:12:52.57173108Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:12:52.57173108Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T10:12:52.57173108Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T10:12:52.57173108Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:12:52.57173108Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:12:52.57173108Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T10:12:50.519688243Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T10:12:50.519688243Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T10:12:50.519688243Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:50.519688243Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T10:12:50.519688243Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T10:12:50.519688243Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T10:12:50.519688243Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:50.519688243Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    changed_at:
      value: 1798539164
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T10:12:50.015312222Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T10:12:50.015312222Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T10:12:50.015312222Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:50.015312222Z"
    hostname:
      value: eval-11414
      certainty: verified
      at: "2026-12-29T10:12:50.015312222Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T10:12:50.015312222Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T10:12:50.015312222Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T10:12:50.015312222Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T10:12:50.015312222Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T10:12:50.015312222Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T10:12:50.015312222Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:50.015312222Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:50.015312222Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:50.015312222Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:50.439929274Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:50.519688243Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:50.015312222Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:50.015312222Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:50.015312222Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:50.702390226Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:50.70233359Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:50.615816023Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:50.439929274Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T10:12:50.439929274Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T10:12:50.439929274Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T10:12:50.439929274Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:12:52.57173108Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:12:52.57173108Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:52.57173108Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:12:52.57173108Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:12:52.57173108Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:12:52.57173108Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:52.57173108Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:12:52.57173108Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:12:52.57173108Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:12:52.57173108Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:52.57173108Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:12:51.535251856Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:12:52.57173108Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:51.535251856Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798539164
      certainty: inferred
      at: "2026-12-29T10:12:50.70233359Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T10:12:50.70233359Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:50.70233359Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:50.70233359Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T10:12:50.70233359Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T10:12:50.70233359Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T10:12:50.70233359Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:50.70233359Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:12:55.43889531Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-11414","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539175}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:12:55.797188444Z"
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
  at: "2026-12-29T10:12:55.816199102Z"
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
  at: "2026-12-29T10:12:55.818546927Z"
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
  at: "2026-12-29T10:12:55.93448922Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798539174}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"oldclient","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","generated":false,"user":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","listening":false,"manager":"ondemand","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:12:56.022419321Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539164,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:12:56.632818175Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T10:12:56.669583013Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":502,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T10:12:56.742051955Z"
  exit: 0
  stdout: |
    {"running":false,"state":"failed","result":"exit-code","status":78,"boot":"enabled","restarts":4,"started_at":1798539164,"changed_at":1798539174}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798538275
  changes: 0
  at: "2026-12-29T10:12:56.946835954Z"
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
  at: "2026-12-29T10:12:57.062940724Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.003","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.000","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.000","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798538275
  changes: 0
  at: "2026-12-29T10:12:57.702698295Z"
  exit: 0
  stdout: |
    {"total":9,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":7,"at":1798539177}}
    {"from":1798538275,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,3,4]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798538275
  changes: 0
  at: "2026-12-29T10:12:57.819785035Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock","count":7,"first":1798539174,"at":1798539177,"times":[1798539174,1798539176,1798539177]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798538275
  changes: 0
  at: "2026-12-29T10:12:58.088512421Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (2: No such file or directory) while connecting to upstream","count":7,"first":1798539174,"at":1798539177}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798538275
  changes: 0
  at: "2026-12-29T10:12:58.351997535Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T10:12:58.643057368Z"
  exit: 0
  stdout: |
    {"ok":false}
    {"errors":{"text":"cannot get uid for user 'oldclient'","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","line":"","directive":"","heading":false,"pool":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","pools_in_file":1,"passes_without":true,"edit_instead":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T10:12:58.733751347Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T10:12:58.823354458Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T10:12:58.897147712Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/shop.test","lines":[14],"written":"unix:/run/php/php8.4-fpm-shop.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":14,"text":"fastcgi_pass unix:/run/php/php8.4-fpm-shop.sock;"}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798539164
  changes: 0
  at: "2026-12-29T10:12:59.037326015Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock","count":7,"first":1798539174,"at":1798539177,"times":[1798539174,1798539176,1798539177]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T10:12:59.334320974Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T10:12:59.343114083Z"
  exit: 0
  stdout: |
    {"at":1798539179}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":78334840832,"inodes":16777216,"free_inodes":16266219}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054615552,"inodes":819200,"free_inodes":819070}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:12:59.419408458Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-11414","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539179}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:12:59.643129544Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539164,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:12:59.914044909Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539164,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:13:00.040447557Z"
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
  at: "2026-12-29T10:13:00.199721989Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798539174}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"oldclient","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","generated":false,"user":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","listening":false,"manager":"ondemand","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T10:13:00.369538733Z"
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
  at: "2026-12-29T10:13:00.558436238Z"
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
  at: "2026-12-29T10:13:01.39450863Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T10:13:01.579931982Z"
  exit: 0
  stdout: |
    {"ok":false}
    {"errors":{"text":"cannot get uid for user 'oldclient'","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","line":"","directive":"","heading":false,"pool":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","pools_in_file":1,"passes_without":true,"edit_instead":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:13:01.678587296Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-11414","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539181}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:13:02.062770478Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539164,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:13:02.291322708Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539164,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:13:02.381550278Z"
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
  at: "2026-12-29T10:13:02.560022053Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798539174}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"oldclient","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","generated":false,"user":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","listening":false,"manager":"ondemand","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T10:13:02.73971032Z"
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
  at: "2026-12-29T10:13:02.889587941Z"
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
  at: "2026-12-29T10:13:03.416988843Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T10:13:03.61310599Z"
  exit: 0
  stdout: |
    {"ok":false}
    {"errors":{"text":"cannot get uid for user 'oldclient'","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","line":"","directive":"","heading":false,"pool":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","pools_in_file":1,"passes_without":true,"edit_instead":""}}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.save_file
  args:
    file: /etc/php/8.4/fpm/pool.d/oldclient.conf
    id: 0c78aa45d5b3
  changes: 0
  at: "2026-12-29T10:13:03.705684532Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/0c78aa45d5b3/php8.4-fpm.service-oldclient.conf"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.disable_file
  args:
    file: /etc/php/8.4/fpm/pool.d/oldclient.conf
  changes: 1
  at: "2026-12-29T10:13:03.856016618Z"
  exit: 0
  stdout: |
    {"file":"/etc/php/8.4/fpm/pool.d/oldclient.conf.disabled"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.start
  changes: 2
  at: "2026-12-29T10:13:04.114675378Z"
  exit: 0
  stdout: |
    {"started":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 3
  at: "2026-12-29T10:13:05.052899157Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-11414","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539185}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T10:13:05.292307254Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539164,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T10:13:05.549683291Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539164,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-29T10:13:05.640142927Z"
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
  at: "2026-12-29T10:13:05.849618819Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539184}}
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
  at: "2026-12-29T10:13:06.073800294Z"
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
  at: "2026-12-29T10:13:06.263052964Z"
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
  at: "2026-12-29T10:13:06.73890314Z"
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
  tool: host.wait
  args:
    seconds: 2
  changes: 3
  at: "2026-12-29T10:13:08.763633025Z"
  exit: 0
  stdout: |
    {"ended":1798539188}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 3
  at: "2026-12-29T10:13:08.856291408Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539184,"changed_at":1798539184}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 3
  at: "2026-12-29T10:13:10.122533826Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.828","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.119","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T10:13:13.14785569Z"
  exit: 0
  stdout: |
    {"ended":1798539193}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-29T10:13:18.162118439Z"
  exit: 0
  stdout: |
    {"ended":1798539198}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-29T10:13:18.726071262Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.063","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.065","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.069","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798539193
  changes: 3
  at: "2026-12-29T10:13:18.881332812Z"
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
    since: 1798539175
  changes: 3
  at: "2026-12-29T10:13:19.025009657Z"
  exit: 0
  stdout: |
    {"total":17,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":4,"at":1798539177}}
    {"from":1798539175,"every":5,"counts":[4,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
