format: 1
fault:
  site: shop.test
  subject: /run/php/php8.2-fpm-shop.sock
  pool: shop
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
  files.block-requests on shop.test: unknown
  files.blocked on shop.test: unknown
  files.cut-short on shop.test: unknown
  files.lost-prepend on shop.test: unknown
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
  the calls of php.watch_pool: "1"
  the calls of redis.list_servers: "4"
  the calls of web.check_config: "2"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "7"
  the calls of web.locate_upstream: "3"
  the calls of web.name_other: "4"
  the calls of web.ping_upstream: "1"
  the calls of web.reload: "1"
  the calls of web.replies: "2"
  the calls of web.save_upstream: "1"
  the calls of web.set_upstream: "1"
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
  the proposal of point-site-at-pool: snapshot [web.save_upstream(/etc/nginx/sites-available/shop.test, 21d47f93fb0e)], do [web.set_upstream(/etc/nginx/sites-available/shop.test, [15], unix:/run/php/php8.2-fpm-shop.sock) web.reload()], undo [web.restore_upstream(/etc/nginx/sites-available/shop.test, 21d47f93fb0e) web.reload()], validations 1, edits 1, cautions 0
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  upstream.absent on shop.test: fired for /run/php/php8.2-fpm-shop.sock
  upstream.denied on shop.test: clear
  upstream.header-too-big on shop.test: clear
  upstream.overflowing on shop.test: clear
  upstream.undeclared on shop.test: fired for /run/php/php8.2-fpm-shop.sock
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
  wp.maintenance-stuck on shop.test: unknown
  wp.settings-unknown on shop.test: clear
  wp.updating on shop.test: unknown
started_at: "2026-12-29T10:14:45.372713793Z"
run: 21d47f93fb0e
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
      at: "2026-12-29T10:14:43.972996043Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T10:14:43.972996043Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:43.972996043Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T10:14:43.972996043Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T10:14:43.972996043Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:14:43.972996043Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:43.972996043Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T10:14:41.548574622Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T10:14:41.548574622Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T10:14:41.548574622Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:41.548574622Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T10:14:41.548574622Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T10:14:41.548574622Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T10:14:41.548574622Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:41.548574622Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    changed_at:
      value: 1798539274
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T10:14:40.791733391Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T10:14:40.791733391Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T10:14:40.791733391Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:40.791733391Z"
    hostname:
      value: eval-16028
      certainty: verified
      at: "2026-12-29T10:14:40.791733391Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T10:14:40.791733391Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T10:14:40.791733391Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T10:14:40.791733391Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T10:14:40.791733391Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T10:14:40.791733391Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T10:14:40.791733391Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:40.791733391Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:40.791733391Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:40.791733391Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:41.314099882Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:41.548574622Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:40.791733391Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:40.791733391Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:40.791733391Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:41.690489755Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:41.690407806Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:41.469933166Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:41.314099882Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T10:14:41.314099882Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T10:14:41.314099882Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T10:14:41.314099882Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:14:43.972996043Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:14:43.972996043Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:43.972996043Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:14:43.972996043Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:14:43.972996043Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:14:43.972996043Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:43.972996043Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:14:43.972996043Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:14:43.972996043Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:14:43.972996043Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:43.972996043Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:14:42.346662556Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:14:43.972996043Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:42.346662556Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798539274
      certainty: inferred
      at: "2026-12-29T10:14:41.690407806Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T10:14:41.690407806Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:41.690407806Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:41.690407806Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T10:14:41.690407806Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T10:14:41.690407806Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T10:14:41.690407806Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:41.690407806Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:14:45.674967047Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-16028","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539285}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:14:46.141964883Z"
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
  at: "2026-12-29T10:14:46.247327019Z"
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
  at: "2026-12-29T10:14:46.357774766Z"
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
  at: "2026-12-29T10:14:46.381555752Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539274}}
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
  at: "2026-12-29T10:14:46.456824459Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539284,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:14:47.71665581Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.2-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T10:14:47.910603417Z"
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
  at: "2026-12-29T10:14:47.970206347Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539274,"changed_at":1798539274}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T10:14:48.589756872Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.003","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/en/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.006","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/en/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.004","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/en/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T10:14:49.018294894Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":0.8,"requests":0,"busy":0.00,"on_cpu":0.00,"host_idle":0.03}
    {"worker_memory":6103040}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798538385
  changes: 0
  at: "2026-12-29T10:14:49.487184581Z"
  exit: 0
  stdout: |
    {"total":12,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":4,"at":1798539288}}
    {"from":1798538385,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798538385
  changes: 0
  at: "2026-12-29T10:14:49.640908508Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.2-fpm-shop.sock","count":4,"first":1798539287,"at":1798539288,"times":[1798539287,1798539288]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798538385
  changes: 0
  at: "2026-12-29T10:14:49.735265532Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798538385
  changes: 0
  at: "2026-12-29T10:14:50.461763118Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.2-fpm-shop.sock failed (2: No such file or directory) while connecting to upstream","count":4,"first":1798539287,"at":1798539288}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T10:14:50.768414614Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T10:14:51.38356099Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.2-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T10:14:51.507154224Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/shop.test","lines":[15],"written":"unix:/run/php/php8.2-fpm-shop.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":15,"text":"fastcgi_pass unix:/run/php/php8.2-fpm-shop.sock;"}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798539284
  changes: 0
  at: "2026-12-29T10:14:51.559253894Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.2-fpm-shop.sock","count":4,"first":1798539287,"at":1798539288,"times":[1798539287,1798539288]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T10:14:51.664707565Z"
  exit: 1
  stdout: ""
  stderr: |
    the user that runs the PHP of shop.test is not known
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:14:51.754497098Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-16028","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539291}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:52.05375488Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539284,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:52.327971422Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539284,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:14:52.386850021Z"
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
  at: "2026-12-29T10:14:52.553531964Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539274}}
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
  at: "2026-12-29T10:14:52.769339098Z"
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
  at: "2026-12-29T10:14:52.916020273Z"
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
  at: "2026-12-29T10:14:53.477352127Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.2-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.check_config
  changes: 0
  at: "2026-12-29T10:14:53.859455865Z"
  exit: 0
  stdout: |
    {"rejected":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T10:14:53.978286174Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/shop.test","lines":[15],"written":"unix:/run/php/php8.2-fpm-shop.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":15,"text":"fastcgi_pass unix:/run/php/php8.2-fpm-shop.sock;"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:14:54.128242704Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-16028","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539294}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:54.528732551Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539284,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:55.051086369Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539284,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:14:55.162512989Z"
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
  at: "2026-12-29T10:14:55.345474201Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539274}}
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
  at: "2026-12-29T10:14:55.555155456Z"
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
  at: "2026-12-29T10:14:55.791968877Z"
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
  at: "2026-12-29T10:14:56.642312638Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.2-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T10:14:57.150949302Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/shop.test","lines":[15],"written":"unix:/run/php/php8.2-fpm-shop.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":15,"text":"fastcgi_pass unix:/run/php/php8.2-fpm-shop.sock;"}}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.check_config
  changes: 0
  at: "2026-12-29T10:14:57.159272203Z"
  exit: 0
  stdout: |
    {"rejected":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.save_upstream
  args:
    file: /etc/nginx/sites-available/shop.test
    id: 21d47f93fb0e
  changes: 0
  at: "2026-12-29T10:14:57.470002865Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/21d47f93fb0e/vhost-shop.test"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.set_upstream
  args:
    file: /etc/nginx/sites-available/shop.test
    lines:
    - 15
    written: unix:/run/php/php8.2-fpm-shop.sock
  changes: 1
  at: "2026-12-29T10:14:57.977412088Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/shop.test"}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.reload
  changes: 2
  at: "2026-12-29T10:14:59.403735771Z"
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
  at: "2026-12-29T10:15:00.083525612Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-16028","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539300}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T10:15:00.467335862Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539298,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T10:15:00.764792249Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539298,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-29T10:15:00.851683827Z"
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
  at: "2026-12-29T10:15:01.016376116Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539274}}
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
  at: "2026-12-29T10:15:01.164212515Z"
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
  at: "2026-12-29T10:15:01.303404491Z"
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
  at: "2026-12-29T10:15:01.6236748Z"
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
  at: "2026-12-29T10:15:02.056892721Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.057","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/en/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.090","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/en/","leads_to":"","loop":""}}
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
  at: "2026-12-29T10:15:05.086633284Z"
  exit: 0
  stdout: |
    {"ended":1798539305}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-29T10:15:10.100912012Z"
  exit: 0
  stdout: |
    {"ended":1798539310}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-29T10:15:10.75713327Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.074","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/en/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.065","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/en/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.077","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/en/","leads_to":"","loop":""}}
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
    since: 1798539305
  changes: 3
  at: "2026-12-29T10:15:10.996376009Z"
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
    since: 1798539285
  changes: 3
  at: "2026-12-29T10:15:11.204940004Z"
  exit: 0
  stdout: |
    {"total":27,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":4,"at":1798539288}}
    {"from":1798539285,"every":5,"counts":[4,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
