format: 1
fault:
  site: shop.test
  subject: php8.4-fpm.service
  pool: shop
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  anomaly.host-changed on shop.test: fired for php8.4-fpm.service (now inactive), /etc/alternatives/php-fpm.sock, /etc/hostname, /etc/hosts, /etc/machine-id, /etc/ssh/ssh_host_rsa_key, /etc/ssh/ssh_host_rsa_key.pub, /etc/ssh/ssh_host_ed25519_key
  anomaly.new-error on shop.test: "fired for connect() to unix:/run/php/php8.4-fpm-shop.sock failed (2: No such file or directory) while connecting to upstream "
  anomaly.site-changed on shop.test: fired for /var/www/shop/xmlrpc.php, /var/www/shop/wp-trackback.php, /var/www/shop/wp-signup.php, /var/www/shop/wp-settings.php, /var/www/shop/wp-mail.php, /var/www/shop/wp-login.php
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
  fpm.config-error on php8.4-fpm.service: clear
  fpm.config-valid on php8.4-fpm.service: fired for php8.4-fpm.service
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
  the calls of host.changes: "1"
  the calls of host.describe: "4"
  the calls of host.disks: "1"
  the calls of host.kernel_log: "1"
  the calls of host.unit_state: "4"
  the calls of host.wait: "3"
  the calls of http.probe: "3"
  the calls of http.view: "1"
  the calls of php.check_config: "3"
  the calls of php.list_pools: "4"
  the calls of php.log: "1"
  the calls of php.start: "1"
  the calls of redis.list_servers: "4"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "7"
  the calls of web.locate_upstream: "1"
  the calls of web.name_other: "4"
  the calls of web.ping_upstream: "1"
  the calls of web.replies: "2"
  the calls of web.upstream_errors: "3"
  the calls of wp.changes: "1"
  the calls of wp.errors: "2"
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
  the proposal of start-php-fpm: snapshot [], do [php.start()], undo [], validations 2, edits 0, cautions 0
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
started_at: "2026-12-29T10:13:40.188851722Z"
run: 69b2fc0e7649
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
      at: "2026-12-29T10:13:39.164193812Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T10:13:39.164193812Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:13:39.164193812Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T10:13:39.164193812Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T10:13:39.164193812Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:13:39.164193812Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:13:39.164193812Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T10:13:37.434572547Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T10:13:37.434572547Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T10:13:37.434572547Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:37.434572547Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T10:13:37.434572547Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T10:13:37.434572547Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T10:13:37.434572547Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:37.434572547Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    changed_at:
      value: 1798539208
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T10:13:36.972499377Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T10:13:36.972499377Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T10:13:36.972499377Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:36.972499377Z"
    hostname:
      value: eval-23927
      certainty: verified
      at: "2026-12-29T10:13:36.972499377Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T10:13:36.972499377Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T10:13:36.972499377Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T10:13:36.972499377Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T10:13:36.972499377Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T10:13:36.972499377Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T10:13:36.972499377Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:36.972499377Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:36.972499377Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:36.972499377Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:37.439480132Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:37.434572547Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:36.972499377Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:36.972499377Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:36.972499377Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:37.527473482Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:37.527417733Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:37.42618646Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:37.439480132Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T10:13:37.439480132Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T10:13:37.439480132Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T10:13:37.439480132Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:13:39.164193812Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:13:39.164193812Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:39.164193812Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:13:39.164193812Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:13:39.164193812Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:13:39.164193812Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:39.164193812Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:13:39.164193812Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:13:39.164193812Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:13:39.164193812Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:39.164193812Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:13:38.12478628Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:13:39.164193812Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:38.12478628Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798539208
      certainty: inferred
      at: "2026-12-29T10:13:37.527417733Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T10:13:37.527417733Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:37.527417733Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:37.527417733Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T10:13:37.527417733Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T10:13:37.527417733Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T10:13:37.527417733Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:37.527417733Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:13:40.358038155Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-23927","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539220}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:13:40.570347787Z"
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
  at: "2026-12-29T10:13:40.77721679Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798539219}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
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
  at: "2026-12-29T10:13:40.788280955Z"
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
  at: "2026-12-29T10:13:40.807416505Z"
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
  at: "2026-12-29T10:13:40.909189683Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539208,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:13:41.774878725Z"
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
  at: "2026-12-29T10:13:41.801355331Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":502,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T10:13:41.882274316Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539208,"changed_at":1798539219}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798538320
  changes: 0
  at: "2026-12-29T10:13:42.301454186Z"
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
  at: "2026-12-29T10:13:42.383131337Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.003","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.007","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.004","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798538320
  changes: 0
  at: "2026-12-29T10:13:42.941899087Z"
  exit: 0
  stdout: |
    {"total":9,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":7,"at":1798539222}}
    {"from":1798538320,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,3,4]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798538320
  changes: 0
  at: "2026-12-29T10:13:43.02783545Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock","count":7,"first":1798539219,"at":1798539222,"times":[1798539219,1798539221,1798539222]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798538320
  changes: 0
  at: "2026-12-29T10:13:43.345551367Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (2: No such file or directory) while connecting to upstream","count":7,"first":1798539219,"at":1798539222}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T10:13:43.454443353Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T10:13:43.880857016Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798538320
  changes: 0
  at: "2026-12-29T10:13:44.044722708Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T10:13:44.062993507Z"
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
  at: "2026-12-29T10:13:44.2058361Z"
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
    since: 1798539208
  changes: 0
  at: "2026-12-29T10:13:44.362804654Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock","count":7,"first":1798539219,"at":1798539222,"times":[1798539219,1798539221,1798539222]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T10:13:44.597280072Z"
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
  at: "2026-12-29T10:13:44.678565747Z"
  exit: 0
  stdout: |
    {"at":1798539224}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":78186213376,"inodes":16777216,"free_inodes":16266073}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054615552,"inodes":819200,"free_inodes":819070}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.changes
  args:
    since: 1798516720
  changes: 0
  at: "2026-12-29T10:13:45.044731311Z"
  exit: 0
  stdout: |
    {"changes":{"kind":"service","name":"php8.4-fpm.service (now inactive)","at":1798539219}}
    {"changes":{"kind":"file","name":"/etc/alternatives/php-fpm.sock","at":1798539208}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key.pub","at":1798539207}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key","at":1798539207}}
    {"changes":{"kind":"file","name":"/etc/machine-id","at":1798539207}}
    {"changes":{"kind":"file","name":"/etc/hosts","at":1798539207}}
    {"changes":{"kind":"file","name":"/etc/hostname","at":1798539207}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key.pub","at":1798539206}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key","at":1798539206}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.changes
  args:
    since: 1798516720
  changes: 0
  at: "2026-12-29T10:13:45.822642253Z"
  exit: 0
  stdout: |
    {"changes":{"part":"/var/www/shop/xmlrpc.php","file":"/var/www/shop/xmlrpc.php","files":1,"code":true,"at":1798538662}}
    {"changes":{"part":"/var/www/shop/wp-trackback.php","file":"/var/www/shop/wp-trackback.php","files":1,"code":true,"at":1798538662}}
    {"changes":{"part":"/var/www/shop/wp-signup.php","file":"/var/www/shop/wp-signup.php","files":1,"code":true,"at":1798538662}}
    {"changes":{"part":"/var/www/shop/wp-settings.php","file":"/var/www/shop/wp-settings.php","files":1,"code":true,"at":1798538662}}
    {"changes":{"part":"/var/www/shop/wp-mail.php","file":"/var/www/shop/wp-mail.php","files":1,"code":true,"at":1798538662}}
    {"changes":{"part":"/var/www/shop/wp-login.php","file":"/var/www/shop/wp-login.php","files":1,"code":true,"at":1798538662}}
    {"changes":{"part":"/var/www/shop/wp-load.php","file":"/var/www/shop/wp-load.php","files":1,"code":true,"at":1798538662}}
    {"changes":{"part":"/var/www/shop/wp-links-opml.php","file":"/var/www/shop/wp-links-opml.php","files":1,"code":true,"at":1798538662}}
    {"changes":{"part":"/var/www/shop/wp-includes/","file":"/var/www/shop/wp-includes/wp-diff.php","files":592,"code":true,"at":1798538662}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798516720
  changes: 0
  at: "2026-12-29T10:13:45.99856073Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (2: No such file or directory) while connecting to upstream","count":7,"first":1798539219,"at":1798539222}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:13:46.055254949Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-23927","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539226}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:13:46.253323848Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539208,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:13:46.41018526Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539208,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:13:46.463878493Z"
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
  at: "2026-12-29T10:13:46.561013433Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798539219}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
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
  at: "2026-12-29T10:13:46.714976499Z"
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
  at: "2026-12-29T10:13:46.819578122Z"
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
  at: "2026-12-29T10:13:47.137956502Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T10:13:47.195316446Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539208,"changed_at":1798539219}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T10:13:47.266332996Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:13:47.31299676Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-23927","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539227}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:13:47.474475675Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539208,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:13:47.662374237Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539208,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:13:47.735254203Z"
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
  at: "2026-12-29T10:13:47.873236879Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798539219}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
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
  at: "2026-12-29T10:13:48.034932574Z"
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
  at: "2026-12-29T10:13:48.178796342Z"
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
  at: "2026-12-29T10:13:48.551033542Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T10:13:48.588977395Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539208,"changed_at":1798539219}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T10:13:48.677906078Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.start
  changes: 0
  at: "2026-12-29T10:13:48.948790205Z"
  exit: 0
  stdout: |
    {"started":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 1
  at: "2026-12-29T10:13:49.041639057Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-23927","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539229}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T10:13:49.233618874Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539208,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T10:13:49.389656713Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539208,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 1
  at: "2026-12-29T10:13:49.442038698Z"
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
  at: "2026-12-29T10:13:49.548848467Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539228}}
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
  at: "2026-12-29T10:13:49.693763107Z"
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
  at: "2026-12-29T10:13:49.802982204Z"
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
  at: "2026-12-29T10:13:50.168798411Z"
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
  changes: 1
  at: "2026-12-29T10:13:52.187627782Z"
  exit: 0
  stdout: |
    {"ended":1798539232}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 1
  at: "2026-12-29T10:13:52.227282364Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539228,"changed_at":1798539228}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 1
  at: "2026-12-29T10:13:53.654022676Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"1.074","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.095","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T10:13:56.666495926Z"
  exit: 0
  stdout: |
    {"ended":1798539236}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 1
  at: "2026-12-29T10:14:01.68852863Z"
  exit: 0
  stdout: |
    {"ended":1798539241}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 1
  at: "2026-12-29T10:14:02.323100381Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.083","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.095","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.065","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798539236
  changes: 1
  at: "2026-12-29T10:14:02.554069979Z"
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
    since: 1798539220
  changes: 1
  at: "2026-12-29T10:14:02.756355172Z"
  exit: 0
  stdout: |
    {"total":17,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":4,"at":1798539222}}
    {"from":1798539220,"every":5,"counts":[4,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
