format: 1
fault:
  site: shop.test
  subject: shop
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
  fpm.not-running on php8.4-fpm.service: clear
  fpm.reloads-drop on shop.test: clear
  fpm.restarted-itself on php8.4-fpm.service: clear
  host web1: there
  http.assets-missing on shop.test: clear
  http.bad-gateway on shop.test: fired for shop.test
  http.broken-page on shop.test: clear
  http.endless-redirect on shop.test: clear
  http.error-page on shop.test: clear
  http.failed-requests on shop.test: fired for shop.test
  http.installer on shop.test: clear
  http.no-answer on shop.test: clear
  http.past-errors on shop.test: clear
  http.php-unproven on shop.test: clear
  http.php-unreachable on shop.test: skipped
  http.server-errors on shop.test: clear
  http.slow on shop.test: clear
  http.turned-away on shop.test: clear
  http.upstream-errors on shop.test: fired for shop.test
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
  pool.crashes-reset on shop.test: fired for shop.test
  pool.exhausted on shop.test: clear
  pool.limit-logged on shop.test: clear
  pool.neighbour-busy on shop.test: clear
  pool.not-listening on shop.test: clear
  pool.terminates on shop.test: clear
  pool.waits-for-file on shop.test: clear
  pool.waits-for-itself on shop.test: clear
  pool.waits-for-session on shop.test: clear
  pool.waits-outside on shop.test: clear
  pool.workers-crash on shop.test: fired for shop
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
  site.not-served on shop.test: clear
  site.starts-session on shop.test: skipped
  the calls of db.list_servers: "1"
  the calls of host.describe: "1"
  the calls of host.kernel_log: "1"
  the calls of host.unit_state: "1"
  the calls of http.probe: "1"
  the calls of http.view: "1"
  the calls of php.list_pools: "1"
  the calls of php.log: "1"
  the calls of php.watch_pool: "1"
  the calls of redis.list_servers: "1"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.ping_upstream: "1"
  the calls of web.replies: "1"
  the calls of web.upstream_errors: "2"
  the calls of wp.errors: "1"
  the calls of wp.files: "1"
  the calls of wp.list_sites: "1"
  the calls of wp.php: "1"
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
  wp.answers-unavailable on shop.test: clear
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.maintenance-stuck on shop.test: clear
  wp.settings-unknown on shop.test: clear
  wp.updating on shop.test: clear
started_at: "2026-12-27T11:46:24.4041917Z"
run: fa023504d85e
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
      at: "2026-12-27T11:46:21.747075352Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-27T11:46:21.747075352Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-27T11:46:21.747075352Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-27T11:46:21.747075352Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-27T11:46:21.747075352Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-27T11:46:21.747075352Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-27T11:46:21.747075352Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-27T11:46:18.593061286Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-27T11:46:18.593061286Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-27T11:46:18.593061286Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:18.593061286Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-27T11:46:18.593061286Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-27T11:46:18.593061286Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-27T11:46:18.593061286Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:18.593061286Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    changed_at:
      value: 1798371963
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-27T11:46:17.506467197Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-27T11:46:17.506467197Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-27T11:46:17.506467197Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-27T11:46:17.506467197Z"
    hostname:
      value: eval-4792
      certainty: verified
      at: "2026-12-27T11:46:17.506467197Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-27T11:46:17.506467197Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-27T11:46:17.506467197Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-27T11:46:17.506467197Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-27T11:46:17.506467197Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-27T11:46:17.506467197Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-27T11:46:17.506467197Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:17.506467197Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:17.506467197Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:17.506467197Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:18.376049589Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:18.593061286Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:17.506467197Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:17.506467197Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:17.506467197Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:18.715837084Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:18.715582387Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:18.517818894Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:18.376049589Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-27T11:46:18.376049589Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-27T11:46:18.376049589Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-27T11:46:18.376049589Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-27T11:46:21.747075352Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-27T11:46:21.747075352Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-27T11:46:21.747075352Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-27T11:46:21.747075352Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-27T11:46:21.747075352Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-27T11:46:21.747075352Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-27T11:46:21.747075352Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-27T11:46:21.747075352Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-27T11:46:19.934454813Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-27T11:46:21.747075352Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-27T11:46:19.934454813Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798371963
      certainty: inferred
      at: "2026-12-27T11:46:18.715582387Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-27T11:46:18.715582387Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-27T11:46:18.715582387Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-27T11:46:18.715582387Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-27T11:46:18.715582387Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-27T11:46:18.715582387Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-27T11:46:18.715582387Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-27T11:46:18.715582387Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-27T11:46:24.706518918Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-4792","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798371984}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-27T11:46:25.141949092Z"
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
  at: "2026-12-27T11:46:25.625773085Z"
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
  at: "2026-12-27T11:46:25.749605134Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798371963}}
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
  at: "2026-12-27T11:46:25.806553095Z"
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
  at: "2026-12-27T11:46:26.030890844Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798371963,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-27T11:46:27.1611063Z"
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
  at: "2026-12-27T11:46:27.29909818Z"
  exit: 0
  stdout: "{\"resolves\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":502,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-27T11:46:27.348354258Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798371963,"changed_at":1798371963}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-27T11:46:28.09179989Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.086","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.055","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.103","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798371084
  changes: 0
  at: "2026-12-27T11:46:29.366397502Z"
  exit: 0
  stdout: |
    {"total":11,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":9,"at":1798371988}}
    {"from":1798371080,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5,4]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798371084
  changes: 0
  at: "2026-12-27T11:46:29.540598987Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"reset","socket":"/run/php/php8.4-fpm-shop.sock","count":9,"first":1798371983,"at":1798371988,"times":[1798371983,1798371984,1798371987,1798371988]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798371084
  changes: 0
  at: "2026-12-27T11:46:30.703002098Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"recv() failed (104: Connection reset by peer) while reading response header from upstream","count":9,"first":1798371983,"at":1798371988}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-27T11:46:31.631697718Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":4.0,"requests":1,"busy":0.05,"on_cpu":0.05,"host_idle":0.00}
    {"worker_memory":155648}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798371084
  changes: 0
  at: "2026-12-27T11:46:32.223188321Z"
  exit: 0
  stdout: |
    {"crashes":{"count":9,"detail":"SIGSEGV","first":1798371983,"at":1798371988,"around":[1798371982,1798371983,1798371984,1798371983,1798371984,1798371985,1798371986,1798371987,1798371988,1798371987,1798371988,1798371989]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-27T11:46:32.730552753Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798371084
  changes: 0
  at: "2026-12-27T11:46:33.18103513Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798371963
  changes: 0
  at: "2026-12-27T11:46:33.736031992Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"reset","socket":"/run/php/php8.4-fpm-shop.sock","count":9,"first":1798371983,"at":1798371988,"times":[1798371983,1798371984,1798371987,1798371988]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-27T11:46:34.995886456Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-27T11:46:35.219562134Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-27T11:46:36.462566001Z"
  exit: 0
  stdout: |
    {"answered":true}
