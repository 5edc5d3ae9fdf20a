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
  fpm php8.4-fpm.service: there
  fpm.not-running on php8.4-fpm.service: clear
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
  http.past-errors on shop.test: clear
  http.php-unproven on shop.test: fired for shop.test
  http.php-unreachable on shop.test: fired for shop.test
  http.server-errors on shop.test: clear
  http.slow on shop.test: clear
  http.turned-away on shop.test: fired for shop.test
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
  pool.exhausted on shop.test: clear
  pool.limit-logged on shop.test: clear
  pool.not-listening on shop.test: clear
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
  site.php-answers on shop.test after the change: fired for shop.test
  site.php-unproven on shop.test after the change: clear
  site.serving on shop.test after the change: clear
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
  the calls of web.list_servers: "7"
  the calls of web.locate_upstream: "3"
  the calls of web.name_other: "4"
  the calls of web.ping_upstream: "2"
  the calls of web.reload: "1"
  the calls of web.replies: "2"
  the calls of web.save_upstream: "1"
  the calls of web.set_upstream: "1"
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
  the proposal of point-site-at-pool: snapshot [web.save_upstream(/etc/nginx/sites-available/shop.test, 2eb2d6ed7001)], do [web.set_upstream(/etc/nginx/sites-available/shop.test, [16], unix:/run/php/php8.2-fpm-shop.sock) web.reload()], undo [web.restore_upstream(/etc/nginx/sites-available/shop.test, 2eb2d6ed7001) web.reload()], validations 1, edits 1, cautions 0
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  upstream.absent on shop.test: clear
  upstream.denied on shop.test: clear
  upstream.overflowing on shop.test: clear
  upstream.undeclared on shop.test: fired for /run/php/php8.2-fpm-shop.sock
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
started_at: "2026-12-29T10:14:17.030271963Z"
run: 2eb2d6ed7001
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
      at: "2026-12-29T10:14:16.435642069Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T10:14:16.435642069Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:16.435642069Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T10:14:16.435642069Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T10:14:16.435642069Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:14:16.435642069Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:16.435642069Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T10:14:15.389132752Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T10:14:15.389132752Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T10:14:15.389132752Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.389132752Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T10:14:15.389132752Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T10:14:15.389132752Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T10:14:15.389132752Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.389132752Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    changed_at:
      value: 1798539247
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T10:14:15.055784976Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T10:14:15.055784976Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T10:14:15.055784976Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:15.055784976Z"
    hostname:
      value: eval-5741
      certainty: verified
      at: "2026-12-29T10:14:15.055784976Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T10:14:15.055784976Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T10:14:15.055784976Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T10:14:15.055784976Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T10:14:15.055784976Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T10:14:15.055784976Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T10:14:15.055784976Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:15.055784976Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:15.055784976Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.055784976Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.410968147Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.389132752Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.055784976Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.055784976Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.055784976Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:15.496629045Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.496574935Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:15.423384469Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.410968147Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T10:14:15.410968147Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T10:14:15.410968147Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T10:14:15.410968147Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:14:16.435642069Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:14:16.435642069Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:16.435642069Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:14:16.435642069Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:14:16.435642069Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:14:16.435642069Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:16.435642069Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:14:16.435642069Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:14:16.435642069Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:14:16.435642069Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:16.435642069Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:14:15.820426037Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:14:16.435642069Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:15.820426037Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798539247
      certainty: inferred
      at: "2026-12-29T10:14:15.496574935Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T10:14:15.496574935Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:15.496574935Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:15.496574935Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T10:14:15.496574935Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T10:14:15.496574935Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T10:14:15.496574935Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:15.496574935Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:14:17.152798917Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-5741","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539257}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:14:17.39094885Z"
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
  at: "2026-12-29T10:14:17.461412875Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539247}}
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
  at: "2026-12-29T10:14:17.520947364Z"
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
  at: "2026-12-29T10:14:17.520996874Z"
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
  at: "2026-12-29T10:14:17.559858402Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539256,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:14:17.983838729Z"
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
  at: "2026-12-29T10:14:18.005602186Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":401,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\",\"www-authenticate\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T10:14:18.061408217Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539247,"changed_at":1798539247}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T10:14:18.347223293Z"
  exit: 0
  stdout: |
    {"replies":{"status":401,"seconds":"0.004","bytes":172,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":401,"seconds":"0.000","bytes":172,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":401,"seconds":"0.000","bytes":172,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":0}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T10:14:18.753581521Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.2-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798538357
  changes: 0
  at: "2026-12-29T10:14:18.828555109Z"
  exit: 0
  stdout: |
    {"total":8,"unattributed":0,"served_at":0}
    {"from":1798538355,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T10:14:18.829865403Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":0.6,"requests":0,"busy":0.00,"on_cpu":0.00,"host_idle":0.29}
    {"worker_memory":6103040}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798538357
  changes: 0
  at: "2026-12-29T10:14:18.845900664Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798538357
  changes: 0
  at: "2026-12-29T10:14:18.998204286Z"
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
    since: 1798538357
  changes: 0
  at: "2026-12-29T10:14:19.086270263Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T10:14:19.275245738Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/shop.test","lines":[16],"written":"unix:/run/php/php8.2-fpm-shop.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":16,"text":"fastcgi_pass unix:/run/php/php8.2-fpm-shop.sock;"}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798539256
  changes: 0
  at: "2026-12-29T10:14:19.313295302Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:14:19.371313674Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-5741","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539259}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:19.548408455Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539256,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:19.70370819Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539256,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:14:19.759650482Z"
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
  at: "2026-12-29T10:14:19.888319517Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539247}}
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
  at: "2026-12-29T10:14:20.060288552Z"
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
  at: "2026-12-29T10:14:20.224751772Z"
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
  at: "2026-12-29T10:14:20.759326568Z"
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
  at: "2026-12-29T10:14:21.113972947Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/shop.test","lines":[16],"written":"unix:/run/php/php8.2-fpm-shop.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":16,"text":"fastcgi_pass unix:/run/php/php8.2-fpm-shop.sock;"}}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.check_config
  changes: 0
  at: "2026-12-29T10:14:21.126433863Z"
  exit: 0
  stdout: |
    {"rejected":""}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:14:21.197385995Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-5741","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539261}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:21.452729639Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539256,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:21.713246476Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539256,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:14:21.872282392Z"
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
  at: "2026-12-29T10:14:22.071485531Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539247}}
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
  at: "2026-12-29T10:14:22.259075062Z"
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
  at: "2026-12-29T10:14:22.407370278Z"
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
  at: "2026-12-29T10:14:22.828497395Z"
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
  at: "2026-12-29T10:14:23.04558944Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/shop.test","lines":[16],"written":"unix:/run/php/php8.2-fpm-shop.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":16,"text":"fastcgi_pass unix:/run/php/php8.2-fpm-shop.sock;"}}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.check_config
  changes: 0
  at: "2026-12-29T10:14:23.057464227Z"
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
    id: 2eb2d6ed7001
  changes: 0
  at: "2026-12-29T10:14:23.291725667Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/2eb2d6ed7001/vhost-shop.test"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.set_upstream
  args:
    file: /etc/nginx/sites-available/shop.test
    lines:
    - 16
    written: unix:/run/php/php8.2-fpm-shop.sock
  changes: 1
  at: "2026-12-29T10:14:23.559529999Z"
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
  at: "2026-12-29T10:14:24.766811985Z"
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
  at: "2026-12-29T10:14:25.056742351Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-5741","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539265}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T10:14:25.277922767Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539263,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T10:14:25.467565397Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539263,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-29T10:14:25.536043744Z"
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
  at: "2026-12-29T10:14:25.671283043Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539247}}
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
  at: "2026-12-29T10:14:25.848585232Z"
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
  at: "2026-12-29T10:14:25.957513247Z"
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
  at: "2026-12-29T10:14:26.34550543Z"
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
  at: "2026-12-29T10:14:26.528492423Z"
  exit: 0
  stdout: |
    {"replies":{"status":401,"seconds":"0.001","bytes":172,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":401,"seconds":"0.001","bytes":172,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":0}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 3
  changes: 3
  at: "2026-12-29T10:14:29.543324997Z"
  exit: 0
  stdout: |
    {"ended":1798539269}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-29T10:14:34.560459304Z"
  exit: 0
  stdout: |
    {"ended":1798539274}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-29T10:14:34.882979599Z"
  exit: 0
  stdout: |
    {"replies":{"status":401,"seconds":"0.000","bytes":172,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":401,"seconds":"0.000","bytes":172,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":401,"seconds":"0.001","bytes":172,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":0}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798539269
  changes: 3
  at: "2026-12-29T10:14:35.507976622Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 3
  at: "2026-12-29T10:14:38.371644538Z"
  exit: 0
  stdout: |
    {"answered":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798539257
  changes: 3
  at: "2026-12-29T10:14:39.027713388Z"
  exit: 0
  stdout: |
    {"total":9,"unattributed":0,"served_at":0}
    {"from":1798539255,"every":5,"counts":[0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
