format: 1
fault:
  site: shop.test
  subject: 127.0.0.1:6379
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
  db.page-table-fails on shop.test: clear
  db.read-only on shop.test: clear
  db.refuses-site on shop.test: clear
  db.service-stopped on shop.test: clear
  db.table-crashed on shop.test: clear
  db.tables-missing on shop.test: clear
  db.unnumbered on shop.test: clear
  disk.fails-requests on shop.test: clear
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
  http.error-page on shop.test: fired for shop.test
  http.failed-requests on shop.test: clear
  http.installer on shop.test: clear
  http.no-answer on shop.test: clear
  http.past-errors on shop.test: clear
  http.php-unproven on shop.test: clear
  http.php-unreachable on shop.test: skipped
  http.server-errors on shop.test: fired for shop.test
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
  php.cache-at-fault on shop.test: fired for shop.test
  php.code-error on shop.test: clear
  php.extension-missing on shop.test: clear
  php.fails-apart on shop.test: clear
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site odd.test: "true"
  php.fpm of site shop.test: "true"
  php.lost-prepend on shop.test: clear
  php.memory-limit on shop.test: clear
  php.other-fatal on shop.test: clear
  php.parent-lacks-name on shop.test: clear
  php.parse-error on shop.test: clear
  php.plugin-ends-page on shop.test: clear
  php.plugins-conflict on shop.test: clear
  php.stale-code on shop.test: skipped
  php.time-limit on shop.test: clear
  pool blog: there
  pool odd: there
  pool shop: there
  pool www: there
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis redis-server: there
  redis.no-answer on shop.test: fired for 127.0.0.1:6379
  redis.refuses-writes on shop.test: clear
  redis.shared-keys on shop.test: clear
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
  the calls of host.describe: "4"
  the calls of host.kernel_log: "1"
  the calls of host.wait: "2"
  the calls of http.probe: "3"
  the calls of http.view: "1"
  the calls of php.list_pools: "4"
  the calls of redis.list_servers: "4"
  the calls of service.keep_state: "1"
  the calls of service.restart: "1"
  the calls of service.test: "2"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.replies: "2"
  the calls of web.upstream_errors: "2"
  the calls of wp.cache: "1"
  the calls of wp.database: "1"
  the calls of wp.errors: "1"
  the calls of wp.files: "1"
  the calls of wp.list_sites: "4"
  the calls of wp.php: "1"
  the calls of wp.rehearse: "1"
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
  the proposal of restart-service: snapshot [service.keep_state(redis-server.service, d68aaa4f852d)], do [service.restart(redis-server.service)], undo [], validations 1, edits 0, cautions 0
  the redis of site shop.test: redis-server.service (verified)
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
  wp.answers-unavailable on shop.test: clear
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.maintenance-stuck on shop.test: clear
  wp.settings-unknown on shop.test: clear
  wp.updating on shop.test: clear
started_at: "2026-12-29T11:31:14.608502664Z"
run: d68aaa4f852d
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
      at: "2026-12-29T11:31:13.503359392Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:31:13.503359392Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:31:13.503359392Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:31:13.503359392Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:31:12.126724808Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:31:12.126724808Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:31:12.126724808Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.126724808Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:31:12.126724808Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:31:12.126724808Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:31:12.126724808Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.126724808Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    changed_at:
      value: 1798543864
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:31:11.70412702Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:31:11.70412702Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:31:11.70412702Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:11.70412702Z"
    hostname:
      value: eval-28474
      certainty: verified
      at: "2026-12-29T11:31:11.70412702Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:31:11.70412702Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:31:11.70412702Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:31:11.70412702Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:31:11.70412702Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:31:11.70412702Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:31:11.70412702Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:11.70412702Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:11.70412702Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:11.70412702Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.184091847Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.126724808Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:11.70412702Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:11.70412702Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:11.70412702Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:12.266935307Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.26688459Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:31:12.149231397Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.184091847Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:31:12.184091847Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:31:12.184091847Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:31:12.184091847Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:31:12.701336486Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:31:13.503359392Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:31:12.701336486Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543864
      certainty: inferred
      at: "2026-12-29T11:31:12.26688459Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:31:12.26688459Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:31:12.26688459Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:31:12.26688459Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:31:12.26688459Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:31:12.26688459Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:31:12.26688459Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:31:12.26688459Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:31:14.712568588Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-28474","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543874}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T11:31:14.937653913Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":false,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:31:14.95675169Z"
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
  at: "2026-12-29T11:31:15.095031635Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543864}}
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
  at: "2026-12-29T11:31:15.116346295Z"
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
  at: "2026-12-29T11:31:15.292942506Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543864,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:31:15.752024417Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"127.0.0.1:6379","redis_database":0,"redis_prefix":"","redis_in_use":true,"redis_keys":"127.0.0.1:6379/0/da39a3ee"}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T11:31:15.79195812Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":500,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T11:31:16.167017726Z"
  exit: 0
  stdout: |
    {"replies":{"status":500,"seconds":"0.003","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.005","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.006","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798542974
  changes: 0
  at: "2026-12-29T11:31:16.747242116Z"
  exit: 0
  stdout: |
    {"total":9,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":5,"at":1798543876}}
    {"from":1798542970,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,4]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798542974
  changes: 0
  at: "2026-12-29T11:31:16.865412887Z"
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
    since: 1798542974
  changes: 0
  at: "2026-12-29T11:31:17.394427484Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"uncaught","fatal":"true","text":"Fatal error: Uncaught Exception: Connection refused","file":"/var/www/shop/wp-content/object-cache.php","line":"12","part":"drop-in","component":"object-cache.php","count":5,"first":1798543874,"at":1798543876}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T11:31:17.582198046Z"
  exit: 0
  stdout: |
    {"outcome":"whole","parent":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T11:31:17.970081008Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":59732992}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T11:31:18.09687798Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T11:31:18.588835401Z"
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
  at: "2026-12-29T11:31:18.665499219Z"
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
  tool: wp.cache
  changes: 0
  at: "2026-12-29T11:31:18.680396164Z"
  exit: 0
  stdout: |
    {"reply":"refused"}
    {"used":"","limit":"","policy":""}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798542974
  changes: 0
  at: "2026-12-29T11:31:18.761402222Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:31:18.876458049Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-28474","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543878}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:31:19.112907678Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543864,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:31:19.413699115Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543864,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:31:19.547442287Z"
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
  at: "2026-12-29T11:31:19.86646553Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543864}}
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
  at: "2026-12-29T11:31:20.027958614Z"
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
  at: "2026-12-29T11:31:20.143215587Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":false,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:31:20.724199848Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"127.0.0.1:6379","redis_database":0,"redis_prefix":"","redis_in_use":true,"redis_keys":"127.0.0.1:6379/0/da39a3ee"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: service.test
  args:
    unit: redis-server.service
  changes: 0
  at: "2026-12-29T11:31:20.77808253Z"
  exit: 0
  stdout: |
    {"unit":"redis-server.service","masked":false}
    {"ok":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:31:20.819234351Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-28474","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543880}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:31:20.959619244Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543864,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:31:21.188378998Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543864,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:31:21.335946254Z"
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
  at: "2026-12-29T11:31:21.435506215Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543864}}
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
  at: "2026-12-29T11:31:21.6894942Z"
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
  at: "2026-12-29T11:31:21.865570799Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":false,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:31:22.504423764Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"127.0.0.1:6379","redis_database":0,"redis_prefix":"","redis_in_use":true,"redis_keys":"127.0.0.1:6379/0/da39a3ee"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: service.test
  args:
    unit: redis-server.service
  changes: 0
  at: "2026-12-29T11:31:22.576834554Z"
  exit: 0
  stdout: |
    {"unit":"redis-server.service","masked":false}
    {"ok":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: service.keep_state
  args:
    unit: redis-server.service
    id: d68aaa4f852d
  changes: 0
  at: "2026-12-29T11:31:22.707164048Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/d68aaa4f852d/redis-server.service.state"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: service.restart
  args:
    unit: redis-server.service
  changes: 1
  at: "2026-12-29T11:31:22.99822175Z"
  exit: 0
  stdout: |
    {"restarted":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 2
  at: "2026-12-29T11:31:24.159427663Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-28474","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543884}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-29T11:31:24.457560942Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543864,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-29T11:31:24.780950483Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543864,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 2
  at: "2026-12-29T11:31:25.000718191Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 2
  at: "2026-12-29T11:31:25.16926907Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543864}}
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
  changes: 2
  at: "2026-12-29T11:31:25.351097581Z"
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
  changes: 2
  at: "2026-12-29T11:31:25.549448811Z"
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
  changes: 2
  at: "2026-12-29T11:31:26.182880626Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"127.0.0.1:6379","redis_database":0,"redis_prefix":"","redis_in_use":true,"redis_keys":"127.0.0.1:6379/0/da39a3ee"}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 2
  at: "2026-12-29T11:31:27.037950164Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.255","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.164","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  changes: 2
  at: "2026-12-29T11:31:30.066538401Z"
  exit: 0
  stdout: |
    {"ended":1798543890}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 2
  at: "2026-12-29T11:31:35.109362998Z"
  exit: 0
  stdout: |
    {"ended":1798543895}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 2
  at: "2026-12-29T11:31:36.354084528Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.195","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.227","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.199","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798543890
  changes: 2
  at: "2026-12-29T11:31:36.880555826Z"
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
    since: 1798543874
  changes: 2
  at: "2026-12-29T11:31:37.165478901Z"
  exit: 0
  stdout: |
    {"total":19,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":5,"at":1798543876}}
    {"from":1798543870,"every":5,"counts":[1,4,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
