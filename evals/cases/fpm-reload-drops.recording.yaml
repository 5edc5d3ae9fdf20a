format: 1
fault:
  site: shop.test
  subject: process_control_timeout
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
  fpm php8.4-fpm.service: there
  fpm.not-running on php8.4-fpm.service: clear
  fpm.reloads-drop on shop.test: fired for process_control_timeout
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
  http.past-errors on shop.test: fired for shop.test
  http.php-unproven on shop.test: clear
  http.php-unreachable on shop.test: skipped
  http.server-errors on shop.test: clear
  http.slow on shop.test: clear
  http.turned-away on shop.test: clear
  http.upstream-errors on shop.test: fired for shop.test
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
  the calls of php.reload: "1"
  the calls of php.save_file: "1"
  the calls of php.set_options: "1"
  the calls of php.watch_pool: "1"
  the calls of php.watch_waits: "1"
  the calls of redis.list_servers: "4"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.ping_upstream: "1"
  the calls of web.replies: "2"
  the calls of web.upstream_errors: "3"
  the calls of wp.errors: "1"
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
  the proposal of set-pool-options: snapshot [php.save_file(/etc/php/8.4/fpm/php-fpm.conf, 823d0fa0a082)], do [php.set_options(/etc/php/8.4/fpm/php-fpm.conf, global, ["process_control_timeout=10"]) php.reload()], undo [php.restore_file(/etc/php/8.4/fpm/php-fpm.conf, 823d0fa0a082) php.reload()], validations 1, edits 1, cautions 0
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  upstream.absent on shop.test: clear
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
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.settings-unknown on shop.test: clear
started_at: "2026-12-29T11:27:45.961376016Z"
run: 823d0fa0a082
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
      at: "2026-12-29T11:27:33.944656303Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:27:33.944656303Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:27:33.944656303Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:27:33.944656303Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:27:32.666694612Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:27:32.666694612Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:27:32.666694612Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:32.666694612Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:27:32.666694612Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:27:32.666694612Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:27:32.666694612Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:32.666694612Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    changed_at:
      value: 1798543646
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:27:32.286953602Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:27:32.286953602Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:27:32.286953602Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:27:32.286953602Z"
    hostname:
      value: eval-12293
      certainty: verified
      at: "2026-12-29T11:27:32.286953602Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:27:32.286953602Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:27:32.286953602Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:27:32.286953602Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:27:32.286953602Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:27:32.286953602Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:27:32.286953602Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:27:32.286953602Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:27:32.286953602Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:32.286953602Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:32.705662962Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:32.666694612Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:32.286953602Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:32.286953602Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:32.286953602Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:27:32.73851626Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:32.73845191Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:27:32.688715497Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:32.705662962Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:27:32.705662962Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:27:32.705662962Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:27:32.705662962Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:27:33.120782361Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:27:33.944656303Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:27:33.120782361Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543646
      certainty: inferred
      at: "2026-12-29T11:27:32.73845191Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:27:32.73845191Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:27:32.73845191Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:27:32.73845191Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:27:32.73845191Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:27:32.73845191Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:27:32.73845191Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:27:32.73845191Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:27:46.127730377Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-12293","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543666}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:27:46.374826524Z"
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
  at: "2026-12-29T11:27:46.423802918Z"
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
  at: "2026-12-29T11:27:46.535515859Z"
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
  at: "2026-12-29T11:27:46.539044441Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543664}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"static","max_children":8}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:27:46.553205222Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543646,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:27:46.919326826Z"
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
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T11:27:47.01769839Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798543654,"changed_at":1798543664}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T11:27:47.111288552Z"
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
  at: "2026-12-29T11:27:47.545256561Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.101","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.060","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.056","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798542765
  changes: 0
  at: "2026-12-29T11:27:48.030219576Z"
  exit: 0
  stdout: |
    {"total":50,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":12,"at":1798543664}}
    {"from":1798542765,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,8,4,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798542765
  changes: 0
  at: "2026-12-29T11:27:48.188674058Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"reset","socket":"/run/php/php8.4-fpm-shop.sock","count":13,"first":1798543656,"at":1798543664,"times":[1798543656,1798543658,1798543660,1798543662,1798543664]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798542765
  changes: 0
  at: "2026-12-29T11:27:48.601151422Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"recv() failed (104: Connection reset by peer) while reading response header from upstream","count":12,"first":1798543656,"at":1798543664}}
    {"errors":{"kind":"web","fatal":"false","text":"readv() failed (104: Connection reset by peer) while reading upstream","count":1,"first":1798543660,"at":1798543660}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T11:27:50.212320966Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":1,"queued":0},{"busy":2,"queued":0},{"busy":1,"queued":0},{"busy":2,"queued":0},{"busy":1,"queued":0},{"busy":2,"queued":0},{"busy":1,"queued":0},{"busy":2,"queued":0},{"busy":1,"queued":0},{"busy":2,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":2,"queued":0},{"busy":1,"queued":0},{"busy":2,"queued":0},{"busy":1,"queued":0},{"busy":2,"queued":0},{"busy":1,"queued":0}]}
    {"seconds":3.0,"requests":12,"busy":1.60,"on_cpu":0.00,"host_idle":0.18}
    {"worker_memory":2841600}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798542765
  changes: 0
  at: "2026-12-29T11:27:50.589838258Z"
  exit: 0
  stdout: |
    {"reloads":{"count":5,"detail":"","first":1798543656,"at":1798543664,"around":[1798543655,1798543656,1798543657,1798543657,1798543658,1798543659,1798543659,1798543660,1798543661,1798543661,1798543662,1798543663,1798543663,1798543664,1798543665]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798543646
  changes: 0
  at: "2026-12-29T11:27:50.897296753Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"reset","socket":"/run/php/php8.4-fpm-shop.sock","count":13,"first":1798543656,"at":1798543664,"times":[1798543656,1798543658,1798543660,1798543662,1798543664]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T11:27:51.774103575Z"
  exit: 0
  stdout: |
    {"folders":{"name":"//","workers":"6.6"}}
    {"folders":{"name":"/var/www/shop/","workers":"1.4"}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T11:27:53.881119417Z"
  exit: 0
  stdout: |
    {"answered":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:27:53.972583364Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-12293","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543673}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:27:54.191896643Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543646,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:27:54.464440515Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543646,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:27:54.552892728Z"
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
  at: "2026-12-29T11:27:54.688969733Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543664}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"static","max_children":8}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T11:27:54.948478239Z"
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
  at: "2026-12-29T11:27:55.06068471Z"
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
  at: "2026-12-29T11:27:55.471016042Z"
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
    file: /etc/php/8.4/fpm/php-fpm.conf
    section: global
  changes: 0
  at: "2026-12-29T11:27:55.555288699Z"
  exit: 0
  stdout: |
    {"digest":"19247a2070ae2adef7e29749262fe37134285617c708a889516e73f004cf5d50"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:27:55.618817245Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-12293","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543675}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:27:55.886262135Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543646,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:27:56.050819958Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543646,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:27:56.109431916Z"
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
  at: "2026-12-29T11:27:56.209472007Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543664}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"static","max_children":8}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T11:27:56.321486355Z"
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
  at: "2026-12-29T11:27:56.476266961Z"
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
  at: "2026-12-29T11:27:56.9011806Z"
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
    file: /etc/php/8.4/fpm/php-fpm.conf
    section: global
  changes: 0
  at: "2026-12-29T11:27:56.968055557Z"
  exit: 0
  stdout: |
    {"digest":"19247a2070ae2adef7e29749262fe37134285617c708a889516e73f004cf5d50"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.save_file
  args:
    file: /etc/php/8.4/fpm/php-fpm.conf
    id: 823d0fa0a082
  changes: 0
  at: "2026-12-29T11:27:57.087166191Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/823d0fa0a082/php8.4-fpm.service-php-fpm.conf"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.set_options
  args:
    file: /etc/php/8.4/fpm/php-fpm.conf
    section: global
    options:
    - process_control_timeout=10
  changes: 1
  at: "2026-12-29T11:27:57.204378255Z"
  exit: 0
  stdout: |
    {"file":"/etc/php/8.4/fpm/php-fpm.conf"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.reload
  changes: 2
  at: "2026-12-29T11:27:59.404357775Z"
  exit: 0
  stdout: |
    {"reloaded":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 3
  at: "2026-12-29T11:28:00.042223148Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-12293","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543680}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T11:28:00.244579341Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543646,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T11:28:00.418116178Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543646,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-29T11:28:00.501289302Z"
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
  at: "2026-12-29T11:28:00.643825331Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543677}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"static","max_children":8}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 3
  at: "2026-12-29T11:28:00.907193625Z"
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
  at: "2026-12-29T11:28:00.998128406Z"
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
  at: "2026-12-29T11:28:01.466650422Z"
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
  at: "2026-12-29T11:28:01.902639953Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.145","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.068","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T11:28:04.919598764Z"
  exit: 0
  stdout: |
    {"ended":1798543684}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-29T11:28:09.961162796Z"
  exit: 0
  stdout: |
    {"ended":1798543689}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-29T11:28:10.776727296Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.104","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.101","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.143","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798543684
  changes: 3
  at: "2026-12-29T11:28:11.161300253Z"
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
    since: 1798543665
  changes: 3
  at: "2026-12-29T11:28:11.543961944Z"
  exit: 0
  stdout: |
    {"total":99,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":1,"at":1798543677}}
    {"from":1798543665,"every":5,"counts":[0,0,1,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.read_options
  args:
    file: /etc/php/8.4/fpm/php-fpm.conf
    section: global
  changes: 3
  at: "2026-12-29T11:28:11.668272833Z"
  exit: 0
  stdout: |
    {"lines":{"name":"process_control_timeout","text":"process_control_timeout = 10"}}
    {"digest":"408bcbaf5a07129822a5c3a01e71e73b43c7dda0a6e7d764e68c48e5d5facddb"}
