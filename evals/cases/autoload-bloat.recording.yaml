format: 1
fault:
  site: shop.test
  subject: quick_gallery_log
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.defeated on shop.test: clear
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  cron.calls-fail on shop.test: clear
  cron.not-run on shop.test: clear
  cron.piled-up on shop.test: clear
  database mariadb: there
  db.admin of database mariadb: "true"
  db.busy on shop.test: clear
  db.lock-waiters on shop.test: clear
  db.mysql of host web1: "true"
  db.repeated-scan on shop.test: clear
  db.scan-holds-workers on shop.test: clear
  disk.fails-requests on shop.test: clear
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
  perf.evenly-slow on shop.test: fired for shop.test
  perf.slow-part on shop.test: clear
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site odd.test: "true"
  php.fpm of site shop.test: "true"
  php.opcache-short on shop.test: clear
  pool blog: there
  pool odd: there
  pool shop: there
  pool www: there
  pool.exhausted on shop.test: clear
  pool.limit-logged on shop.test: clear
  pool.neighbour-busy on shop.test: clear
  pool.not-listening on shop.test: clear
  pool.waits-for-file on shop.test: clear
  pool.waits-for-itself on shop.test: clear
  pool.waits-for-session on shop.test: clear
  pool.waits-outside on shop.test: clear
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis redis-server: there
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.as-before on shop.test after the change: fired for shop.test
  site.calls-itself on shop.test: skipped
  site.calls-out on shop.test: skipped
  site.database-errors on shop.test: clear
  site.failing-writes on shop.test: clear
  site.migrated on shop.test after the change: clear
  site.new-php-errors on shop.test after the change: clear
  site.not-served on shop.test: clear
  site.starts-session on shop.test: skipped
  site.worse on shop.test after the change: clear
  the calls of db.activity: "1"
  the calls of db.list_servers: "1"
  the calls of host.describe: "1"
  the calls of host.wait: "1"
  the calls of http.probe: "1"
  the calls of http.revisit: "1"
  the calls of http.view: "1"
  the calls of http.visit: "3"
  the calls of php.list_pools: "1"
  the calls of php.log: "1"
  the calls of php.watch_pool: "1"
  the calls of redis.list_servers: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.replies: "1"
  the calls of web.upstream_errors: "1"
  the calls of wp.cron: "1"
  the calls of wp.errors: "4"
  the calls of wp.key_pages: "3"
  the calls of wp.list_sites: "1"
  the calls of wp.options: "2"
  the calls of wp.php: "1"
  the calls of wp.profile: "1"
  the calls of wp.schema: "3"
  the calls of wp.set_autoload: "1"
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
  the proposal of stop-autoloading: snapshot [], do [wp.set_autoload(quick_gallery_log, no)], undo [wp.set_autoload(quick_gallery_log, yes)], validations 2, edits 1, cautions 0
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
  wp.autoload-large on shop.test: fired for quick_gallery_log
  wp.autoload-large on shop.test after the change: clear
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.settings-unknown on shop.test: clear
started_at: "2026-12-29T11:40:53.342146352Z"
run: b23a25884453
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
      at: "2026-12-29T11:40:52.388877673Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:40:52.388877673Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:40:52.388877673Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:40:52.388877673Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:40:48.760225378Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:40:48.760225378Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:40:48.760225378Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:48.760225378Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:40:48.760225378Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:40:48.760225378Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:40:48.760225378Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:48.760225378Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    changed_at:
      value: 1798544434
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:40:48.280290918Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:40:48.280290918Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:40:48.280290918Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:48.280290918Z"
    hostname:
      value: eval-18809
      certainty: verified
      at: "2026-12-29T11:40:48.280290918Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:40:48.280290918Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:40:48.280290918Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:40:48.280290918Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:40:48.280290918Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:40:48.280290918Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:40:48.280290918Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:48.280290918Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:48.280290918Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:48.280290918Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:48.860368881Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:48.760225378Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:48.280290918Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:48.280290918Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:48.280290918Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:48.8460914Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:48.846042466Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:48.777681843Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:48.860368881Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:40:48.860368881Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:40:48.860368881Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:40:48.860368881Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:40:50.080403842Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:40:52.388877673Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:40:50.080403842Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798544434
      certainty: inferred
      at: "2026-12-29T11:40:48.846042466Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:40:48.846042466Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:40:48.846042466Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:40:48.846042466Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:40:48.846042466Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:40:48.846042466Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:40:48.846042466Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:40:48.846042466Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:40:53.675452592Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-18809","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798544453}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:40:54.115587412Z"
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
  at: "2026-12-29T11:40:54.364890428Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798544434}}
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
  at: "2026-12-29T11:40:54.461433327Z"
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
  at: "2026-12-29T11:40:54.513910027Z"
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
  at: "2026-12-29T11:40:54.669185Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544434,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:40:55.661945094Z"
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
  at: "2026-12-29T11:40:55.902999611Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.5.2\",\"reach\":\"answered\",\"status\":200,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"link\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T11:40:57.03475367Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.171","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.170","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.213","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798543553
  changes: 0
  at: "2026-12-29T11:40:58.481800873Z"
  exit: 0
  stdout: |
    {"total":11,"unattributed":0,"served_at":0}
    {"from":1798543550,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798543553
  changes: 0
  at: "2026-12-29T11:40:58.842309348Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T11:41:00.009421224Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798543553
  changes: 0
  at: "2026-12-29T11:41:00.425785868Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T11:41:00.880018223Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":4.8,"requests":3,"busy":0.15,"on_cpu":0.15,"host_idle":0.00}
    {"worker_memory":7663616}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.options
  changes: 0
  at: "2026-12-29T11:41:01.285379546Z"
  exit: 0
  stdout: |
    {"autoloaded":117,"autoloaded_size":2037101}
    {"largest":{"name":"quick_gallery_log","size":2000000}}
    {"largest":{"name":"_transient_wp_core_block_css_files","size":20315}}
    {"largest":{"name":"_transient_wp_styles_for_blocks","size":10690}}
    {"largest":{"name":"wp_user_roles","size":3133}}
    {"largest":{"name":"cron","size":1046}}
    {"plugin_updates":0,"indexable":1,"newcomers_become":"none"}
    {"admins":["admin"],"switches":["DISABLE_WP_CRON"],"config_mode":"0640"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798543553
  changes: 0
  at: "2026-12-29T11:41:01.741982928Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T11:41:02.297532868Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":59721728}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.profile
  args:
    page: /
  changes: 0
  at: "2026-12-29T11:41:02.624075719Z"
  exit: 0
  stdout: |
    {"parts":{"name":"twentytwentyfive","seconds":0.001,"database":0.000,"queries":0,"hook":"loading"}}
    {"seconds":0.978,"core":0.923,"core_database":0.054}
    {"database":0.054,"queries":24,"files":408}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.revisit
  args:
    pages:
    - /
  changes: 0
  at: "2026-12-29T11:41:03.124716156Z"
  exit: 0
  stdout: |
    {"pages":{"path":"/","status":200,"cache":"","cookie":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.cron
  args:
    late: 3600
  changes: 0
  at: "2026-12-29T11:41:04.570830493Z"
  exit: 0
  stdout: |
    {"schedules":{"blog":"shop.test","events":6,"size":1046,"overdue":0,"oldest":0,"spawned":0}}
    {"hooks":{"name":"wp_version_check","events":1,"blog":"shop.test"}}
    {"disabled":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.key_pages
  changes: 0
  at: "2026-12-29T11:41:05.969568954Z"
  exit: 0
  stdout: |
    {"post":1,"cart":"","folder":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.schema
  changes: 0
  at: "2026-12-29T11:41:07.629659145Z"
  exit: 0
  stdout: |
    {"marks":{"name":"db_version","value":60421}}
    {"marks":{"name":"initial_db_version","value":60421}}
    {"marks":{"name":"table:wp_commentmeta","value":9138797233}}
    {"marks":{"name":"table:wp_comments","value":28355712042}}
    {"marks":{"name":"table:wp_links","value":35481177104}}
    {"marks":{"name":"table:wp_options","value":6303248465}}
    {"marks":{"name":"table:wp_postmeta","value":6601746339}}
    {"marks":{"name":"table:wp_posts","value":46335625790}}
    {"marks":{"name":"table:wp_termmeta","value":8705429264}}
    {"marks":{"name":"table:wp_terms","value":10675039693}}
    {"marks":{"name":"table:wp_term_relationships","value":5733833960}}
    {"marks":{"name":"table:wp_term_taxonomy","value":9519334578}}
    {"marks":{"name":"table:wp_usermeta","value":10988450044}}
    {"marks":{"name":"table:wp_users","value":25874181326}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.visit
  args:
    pages:
    - /
    - POST /
    - /wp-login.php
    - /wp-admin/admin-ajax.php
    - /?rest_route=/wp/v2/types
    - /?p=1
  changes: 0
  at: "2026-12-29T11:41:08.589243852Z"
  exit: 0
  stdout: |
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.249"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.206"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.110"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.092"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.114"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.308"}}
    {"assets":{"path":"/wp-admin/js/password-strength-meter.min.js","status":200}}
    {"assets":{"path":"/wp-admin/js/user-profile.min.js","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-includes/css/dist/block-library/common.min.css","status":200}}
    {"assets":{"path":"/wp-includes/js/comment-reply.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/a11y.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/dom-ready.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/i18n.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/underscore.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/wp-util.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798543553
  changes: 0
  at: "2026-12-29T11:41:10.341622976Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.key_pages
  changes: 0
  at: "2026-12-29T11:41:11.394054422Z"
  exit: 0
  stdout: |
    {"post":1,"cart":"","folder":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.schema
  changes: 0
  at: "2026-12-29T11:41:12.363215095Z"
  exit: 0
  stdout: |
    {"marks":{"name":"db_version","value":60421}}
    {"marks":{"name":"initial_db_version","value":60421}}
    {"marks":{"name":"table:wp_commentmeta","value":9138797233}}
    {"marks":{"name":"table:wp_comments","value":28355712042}}
    {"marks":{"name":"table:wp_links","value":35481177104}}
    {"marks":{"name":"table:wp_options","value":6303248465}}
    {"marks":{"name":"table:wp_postmeta","value":6601746339}}
    {"marks":{"name":"table:wp_posts","value":46335625790}}
    {"marks":{"name":"table:wp_termmeta","value":8705429264}}
    {"marks":{"name":"table:wp_terms","value":10675039693}}
    {"marks":{"name":"table:wp_term_relationships","value":5733833960}}
    {"marks":{"name":"table:wp_term_taxonomy","value":9519334578}}
    {"marks":{"name":"table:wp_usermeta","value":10988450044}}
    {"marks":{"name":"table:wp_users","value":25874181326}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.visit
  args:
    pages:
    - /
    - POST /
    - /wp-login.php
    - /wp-admin/admin-ajax.php
    - /?rest_route=/wp/v2/types
    - /?p=1
  changes: 0
  at: "2026-12-29T11:41:12.998267913Z"
  exit: 0
  stdout: |
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.145"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.139"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.033"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.057"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.097"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.109"}}
    {"assets":{"path":"/wp-admin/js/password-strength-meter.min.js","status":200}}
    {"assets":{"path":"/wp-admin/js/user-profile.min.js","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-includes/css/dist/block-library/common.min.css","status":200}}
    {"assets":{"path":"/wp-includes/js/comment-reply.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/a11y.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/dom-ready.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/i18n.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/underscore.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/wp-util.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798543553
  changes: 0
  at: "2026-12-29T11:41:14.237326949Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.set_autoload
  args:
    option: quick_gallery_log
    autoload: "no"
  changes: 0
  at: "2026-12-29T11:41:15.909328671Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.key_pages
  changes: 1
  at: "2026-12-29T11:41:16.593437925Z"
  exit: 0
  stdout: |
    {"post":1,"cart":"","folder":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.schema
  changes: 1
  at: "2026-12-29T11:41:17.444410697Z"
  exit: 0
  stdout: |
    {"marks":{"name":"db_version","value":60421}}
    {"marks":{"name":"initial_db_version","value":60421}}
    {"marks":{"name":"table:wp_commentmeta","value":9138797233}}
    {"marks":{"name":"table:wp_comments","value":28355712042}}
    {"marks":{"name":"table:wp_links","value":35481177104}}
    {"marks":{"name":"table:wp_options","value":6303248465}}
    {"marks":{"name":"table:wp_postmeta","value":6601746339}}
    {"marks":{"name":"table:wp_posts","value":46335625790}}
    {"marks":{"name":"table:wp_termmeta","value":8705429264}}
    {"marks":{"name":"table:wp_terms","value":10675039693}}
    {"marks":{"name":"table:wp_term_relationships","value":5733833960}}
    {"marks":{"name":"table:wp_term_taxonomy","value":9519334578}}
    {"marks":{"name":"table:wp_usermeta","value":10988450044}}
    {"marks":{"name":"table:wp_users","value":25874181326}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.visit
  args:
    pages:
    - /
    - POST /
    - /wp-login.php
    - /wp-admin/admin-ajax.php
    - /?rest_route=/wp/v2/types
    - /?p=1
  changes: 1
  at: "2026-12-29T11:41:17.696925811Z"
  exit: 0
  stdout: |
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.125"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.120"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.037"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.013"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.018"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.092"}}
    {"assets":{"path":"/wp-admin/js/password-strength-meter.min.js","status":200}}
    {"assets":{"path":"/wp-admin/js/user-profile.min.js","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-includes/css/dist/block-library/common.min.css","status":200}}
    {"assets":{"path":"/wp-includes/js/comment-reply.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/a11y.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/dom-ready.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/i18n.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/underscore.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/wp-util.min.js","status":200}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 3
  changes: 1
  at: "2026-12-29T11:41:20.737755001Z"
  exit: 0
  stdout: |
    {"ended":1798544480}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798544476
  changes: 1
  at: "2026-12-29T11:41:22.140714783Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.options
  changes: 1
  at: "2026-12-29T11:41:23.570496044Z"
  exit: 0
  stdout: |
    {"autoloaded":116,"autoloaded_size":37101}
    {"largest":{"name":"_transient_wp_core_block_css_files","size":20315}}
    {"largest":{"name":"_transient_wp_styles_for_blocks","size":10690}}
    {"largest":{"name":"wp_user_roles","size":3133}}
    {"largest":{"name":"cron","size":1046}}
    {"largest":{"name":"widget_block","size":890}}
    {"plugin_updates":0,"indexable":1,"newcomers_become":"none"}
    {"admins":["admin"],"switches":["DISABLE_WP_CRON"],"config_mode":"0640"}
