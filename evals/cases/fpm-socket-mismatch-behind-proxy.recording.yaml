format: 1
fault:
  site: shop.test
  subject: /run/php/php8.1-fpm-shop.sock
  pool: shop
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "false"
  database mariadb: there
  db.admin of database mariadb: "true"
  db.mysql of host web1: "true"
  disk.fails-requests on shop.test: clear
  files.block-requests on shop.test: unknown
  files.blocked on shop.test: unknown
  files.cut-short on shop.test: unknown
  files.lost-prepend on shop.test: unknown
  fpm php8.2-fpm.service: there
  fpm php8.4-fpm.service: there
  fpm.not-running on php8.2-fpm.service: clear
  fpm.reloads-drop on shop.test: clear
  fpm.restarted-itself on php8.2-fpm.service: clear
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
  http.php-unreachable on shop.test: fired for shop.test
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
  php.fpm of site secure.test: "true"
  php.fpm of site shop.test: "true"
  pool blog: there
  pool secure: there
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
  site blog.test: there
  site secure.test: there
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
  the database of site secure.test: local (verified)
  the database of site shop.test: local (verified)
  the fpm of pool blog: php8.4-fpm.service (verified)
  the fpm of pool secure: php8.4-fpm.service (verified)
  the fpm of pool shop: php8.2-fpm.service (verified)
  the fpm of pool www: php8.2-fpm.service (verified)
  the pool of site blog.test: php8.4-fpm.service/blog (verified)
  the pool of site secure.test: php8.4-fpm.service/secure (verified)
  the pool of site shop.test: php8.2-fpm.service/shop (verified)
  the proposal of point-site-at-pool: snapshot [web.save_upstream(/etc/apache2/sites-available/shop.test.conf, 7abde678cbf0)], do [web.set_upstream(/etc/apache2/sites-available/shop.test.conf, [10], unix:/run/php/php8.1-fpm-shop.sock) web.reload()], undo [web.restore_upstream(/etc/apache2/sites-available/shop.test.conf, 7abde678cbf0) web.reload()], validations 1, edits 1, cautions 0
  the webserver of site blog.test: nginx (verified)
  the webserver of site secure.test: apache (verified)
  the webserver of site shop.test: apache (verified)
  upstream.absent on shop.test: fired for /run/php/php8.1-fpm-shop.sock
  upstream.denied on shop.test: clear
  upstream.header-too-big on shop.test: clear
  upstream.overflowing on shop.test: clear
  upstream.undeclared on shop.test: fired for /run/php/php8.1-fpm-shop.sock
  web.access_log of site blog.test: "true"
  web.access_log of site secure.test: "true"
  web.access_log of site shop.test: "true"
  web.apache of host web1: "true"
  web.htaccess-rejected on shop.test: clear
  web.limit-reached on shop.test: clear
  web.nginx of host web1: "true"
  web.not-running on shop.test: clear
  web.supported of site blog.test: "true"
  web.supported of site secure.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver apache: "true"
  web.supported of webserver nginx: "true"
  web.workers-crash on shop.test: clear
  webserver apache: there
  webserver nginx: there
  wordpress.wp_cli of host web1: "true"
  wp.answers-unavailable on shop.test: fired for shop.test
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.maintenance-stuck on shop.test: unknown
  wp.settings-unknown on shop.test: clear
  wp.updating on shop.test: unknown
started_at: "2026-12-29T10:14:43.521417415Z"
run: 7abde678cbf0
inventory:
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T10:14:38.820292842Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T10:14:38.820292842Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T10:14:38.820292842Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:38.820292842Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T10:14:38.820292842Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T10:14:38.820292842Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T10:14:38.820292842Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:38.820292842Z"
- host: web1
  kind: fpm
  key: php8.2-fpm.service
  name: php8.2-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.2
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    changed_at:
      value: 1798539270
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    config:
      value: /etc/php/8.2/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    unit:
      value: php8.2-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    version:
      value: "8.2"
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    changed_at:
      value: 1798539270
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T10:14:38.208805197Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T10:14:38.208805197Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T10:14:38.208805197Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:38.208805197Z"
    hostname:
      value: eval-15444
      certainty: verified
      at: "2026-12-29T10:14:38.208805197Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T10:14:38.208805197Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T10:14:38.208805197Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T10:14:38.208805197Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T10:14:38.208805197Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T10:14:38.208805197Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T10:14:38.208805197Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:38.208805197Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:38.208805197Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:38.208805197Z"
    cache.redis:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:38.360414036Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:38.820292842Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:38.208805197Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:38.208805197Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:38.208805197Z"
    web.apache:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.166637775Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.166569797Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
- host: web1
  kind: pool
  key: php8.2-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.2/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    listen:
      value: /run/php/php8.2-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    unit:
      value: php8.2-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
  links:
    fpm:
      value: php8.2-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
- host: web1
  kind: pool
  key: php8.2-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.2/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    listen:
      value: /run/php/php8.2-fpm.sock
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    unit:
      value: php8.2-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
  links:
    fpm:
      value: php8.2-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/secure
  name: secure
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/secure.conf
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    listen:
      value: /run/php/php8.4-fpm-secure.sock
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    user:
      value: secure
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:14:38.925474508Z"
- host: web1
  kind: site
  key: /var/www/blog
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:14:41.75479235Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    config:
      value: /var/www/blog/wp-config.php
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    content:
      value: /var/www/blog/wp-content
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    core:
      value: /var/www/blog
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    path:
      value: /var/www/blog
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:14:41.75479235Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    real_path:
      value: /var/www/blog
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:41.75479235Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:14:41.75479235Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
- host: web1
  kind: site
  key: /var/www/secure
  name: secure.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/secure.access.log
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:14:41.75479235Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    config:
      value: /var/www/secure/wp-config.php
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    content:
      value: /var/www/secure/wp-content
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    core:
      value: /var/www/secure
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    db_name:
      value: secure
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    error_log:
      value: /var/log/apache2/secure.error.log
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    front:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    owner:
      value: secure
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    path:
      value: /var/www/secure
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:14:41.75479235Z"
    port:
      value: 443
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    real_path:
      value: /var/www/secure
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    scheme:
      value: https
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:41.75479235Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:14:41.75479235Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-secure.sock
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    user:
      value: secure
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    vhost:
      value: /etc/apache2/sites-available/secure.test.conf
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    pool:
      value: php8.4-fpm.service/secure
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:14:41.75479235Z"
    aliases:
      value:
      - www.shop.test
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    error_log:
      value: /var/log/apache2/shop.error.log
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    front:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      - active: true
        name: checkout
        version: "3.2.1"
      certainty: verified
      at: "2026-12-29T10:14:41.75479235Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:14:41.75479235Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:14:39.746317352Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:14:41.75479235Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    upstreams:
      value:
      - /run/php/php8.2-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    vhost:
      value: /etc/apache2/sites-available/shop.test.conf
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    pool:
      value: php8.2-fpm.service/shop
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-29T10:14:39.746317352Z"
- host: web1
  kind: webserver
  key: apache
  name: apache
  adapter: apache
  facts:
    changed_at:
      value: 1798539269
      certainty: verified
      at: "2026-12-29T10:14:39.166637775Z"
    config:
      value: /etc/apache2/apache2.conf
      certainty: verified
      at: "2026-12-29T10:14:39.166637775Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.166637775Z"
    supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.166637775Z"
    unit:
      value: apache2.service
      certainty: verified
      at: "2026-12-29T10:14:39.166637775Z"
    upstreams:
      value:
      - /run/php/php8.2-fpm-shop.sock
      - /run/php/php8.4-fpm-secure.sock
      certainty: verified
      at: "2026-12-29T10:14:39.166637775Z"
    version:
      value: "2.4.71"
      certainty: verified
      at: "2026-12-29T10:14:39.166637775Z"
  capabilities:
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:14:39.166637775Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798539270
      certainty: inferred
      at: "2026-12-29T10:14:39.166569797Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T10:14:39.166569797Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:39.166569797Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:39.166569797Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T10:14:39.166569797Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: inferred
      at: "2026-12-29T10:14:39.166569797Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T10:14:39.166569797Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:14:39.166569797Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:14:43.799346486Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15444","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539283}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T10:14:44.072511297Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:14:44.10037185Z"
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
  at: "2026-12-29T10:14:44.290606983Z"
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
  at: "2026-12-29T10:14:44.58593748Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.2-fpm.service","version":"8.2","binary":"/usr/sbin/php-fpm8.2","config":"/etc/php/8.2/fpm/php-fpm.conf","running":true,"changed_at":1798539270}}
    {"pools":{"unit":"php8.2-fpm.service","name":"shop","file":"/etc/php/8.2/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.2-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.2-fpm.service","name":"www","file":"/etc/php/8.2/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.2-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539270}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"secure","file":"/etc/php/8.4/fpm/pool.d/secure.conf","generated":false,"user":"secure","listen":"/run/php/php8.4-fpm-secure.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:44.695568978Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":true}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539270,"upstreams":["127.0.0.1:9001"]}}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798539282,"upstreams":["/run/php/php8.1-fpm-shop.sock","/run/php/php8.4-fpm-secure.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:14:45.696562186Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog","domain":"blog.test","aliases":[],"root":"/var/www/blog","real_root":"/var/www/blog","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog","config":"/var/www/blog/wp-config.php","content":"/var/www/blog/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/secure","domain":"secure.test","aliases":[],"root":"/var/www/secure","real_root":"/var/www/secure","owner":"secure","user":"secure","server":"apache","supported":true,"front":"nginx","handler":"fpm","file":"/etc/apache2/sites-available/secure.test.conf","generated":false,"scheme":"https","address":"127.0.0.1","port":443,"upstreams":["/run/php/php8.4-fpm-secure.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/apache2/secure.error.log","access_log":"/var/log/nginx/secure.access.log","installed":true,"layout":"standard","core":"/var/www/secure","config":"/var/www/secure/wp-config.php","content":"/var/www/secure/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"secure","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":["www.shop.test"],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"","server":"apache","supported":true,"front":"nginx","handler":"fpm","file":"/etc/apache2/sites-available/shop.test.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.1-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/apache2/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T10:14:45.841938458Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.1.2\",\"reach\":\"answered\",\"status\":503,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.2-fpm.service
  changes: 0
  at: "2026-12-29T10:14:45.966436971Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539270,"changed_at":1798539270}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T10:14:46.541383672Z"
  exit: 0
  stdout: |
    {"replies":{"status":503,"seconds":"0.007","bytes":414,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":503,"seconds":"0.012","bytes":414,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":503,"seconds":"0.003","bytes":414,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: pool
    key: php8.2-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T10:14:47.29121118Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":0.9,"requests":0,"busy":0.00,"on_cpu":0.00,"host_idle":0.00}
    {"worker_memory":13246464}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T10:14:47.527083874Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.1-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798538383
  changes: 0
  at: "2026-12-29T10:14:47.941210712Z"
  exit: 0
  stdout: |
    {"total":9,"unattributed":0,"served_at":0}
    {"errors":{"status":503,"count":7,"at":1798539286}}
    {"from":1798538380,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,3,4]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: pool
    key: php8.2-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798538383
  changes: 0
  at: "2026-12-29T10:14:48.053716289Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.2-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798538383
  changes: 0
  at: "2026-12-29T10:14:48.267610282Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.1-fpm-shop.sock","count":7,"first":1798539282,"at":1798539286,"times":[1798539282,1798539285,1798539286]}}
    {"log":"/var/log/apache2/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798538383
  changes: 0
  at: "2026-12-29T10:14:49.515624343Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"(2) AH02454: FCGI: attempt to connect to Unix domain socket /run/php/php8.1-fpm-shop.sock (shop:8000) failed","count":7,"first":1798539282,"at":1798539286}}
    {"errors":{"kind":"web","fatal":"false","text":"AH01079: failed to make connection to backend: shop","count":7,"first":1798539282,"at":1798539286}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T10:14:49.745336111Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T10:14:50.504775593Z"
  exit: 0
  stdout: |
    {"file":"/etc/apache2/sites-available/shop.test.conf","lines":[10],"written":"unix:/run/php/php8.1-fpm-shop.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":10,"text":"SetHandler \"proxy:unix:/run/php/php8.1-fpm-shop.sock|fcgi://shop\""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T10:14:51.272751997Z"
  exit: 1
  stdout: ""
  stderr: |
    the user that runs the PHP of shop.test is not known
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798539282
  changes: 0
  at: "2026-12-29T10:14:51.273291273Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.1-fpm-shop.sock","count":7,"first":1798539282,"at":1798539286,"times":[1798539282,1798539285,1798539286]}}
    {"log":"/var/log/apache2/shop.error.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:14:51.475068087Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15444","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539291}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:51.931484403Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":true}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539270,"upstreams":["127.0.0.1:9001"]}}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798539282,"upstreams":["/run/php/php8.1-fpm-shop.sock","/run/php/php8.4-fpm-secure.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:52.33263486Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":true}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539270,"upstreams":["127.0.0.1:9001"]}}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798539282,"upstreams":["/run/php/php8.1-fpm-shop.sock","/run/php/php8.4-fpm-secure.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:14:52.441017804Z"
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
  at: "2026-12-29T10:14:52.688240136Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.2-fpm.service","version":"8.2","binary":"/usr/sbin/php-fpm8.2","config":"/etc/php/8.2/fpm/php-fpm.conf","running":true,"changed_at":1798539270}}
    {"pools":{"unit":"php8.2-fpm.service","name":"shop","file":"/etc/php/8.2/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.2-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.2-fpm.service","name":"www","file":"/etc/php/8.2/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.2-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539270}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"secure","file":"/etc/php/8.4/fpm/pool.d/secure.conf","generated":false,"user":"secure","listen":"/run/php/php8.4-fpm-secure.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T10:14:52.942644697Z"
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
  at: "2026-12-29T10:14:53.033556292Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:14:53.908217044Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog","domain":"blog.test","aliases":[],"root":"/var/www/blog","real_root":"/var/www/blog","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog","config":"/var/www/blog/wp-config.php","content":"/var/www/blog/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/secure","domain":"secure.test","aliases":[],"root":"/var/www/secure","real_root":"/var/www/secure","owner":"secure","user":"secure","server":"apache","supported":true,"front":"nginx","handler":"fpm","file":"/etc/apache2/sites-available/secure.test.conf","generated":false,"scheme":"https","address":"127.0.0.1","port":443,"upstreams":["/run/php/php8.4-fpm-secure.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/apache2/secure.error.log","access_log":"/var/log/nginx/secure.access.log","installed":true,"layout":"standard","core":"/var/www/secure","config":"/var/www/secure/wp-config.php","content":"/var/www/secure/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"secure","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":["www.shop.test"],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"","server":"apache","supported":true,"front":"nginx","handler":"fpm","file":"/etc/apache2/sites-available/shop.test.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.1-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/apache2/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: webserver
    key: apache
    name: apache
  tool: web.check_config
  changes: 0
  at: "2026-12-29T10:14:54.277571416Z"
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
  at: "2026-12-29T10:14:54.597268048Z"
  exit: 0
  stdout: |
    {"file":"/etc/apache2/sites-available/shop.test.conf","lines":[10],"written":"unix:/run/php/php8.1-fpm-shop.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":10,"text":"SetHandler \"proxy:unix:/run/php/php8.1-fpm-shop.sock|fcgi://shop\""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:14:54.794502322Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15444","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539294}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:55.407954273Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":true}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539270,"upstreams":["127.0.0.1:9001"]}}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798539282,"upstreams":["/run/php/php8.1-fpm-shop.sock","/run/php/php8.4-fpm-secure.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:55.91198771Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":true}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539270,"upstreams":["127.0.0.1:9001"]}}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798539282,"upstreams":["/run/php/php8.1-fpm-shop.sock","/run/php/php8.4-fpm-secure.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:14:56.05485798Z"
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
  at: "2026-12-29T10:14:56.33616734Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.2-fpm.service","version":"8.2","binary":"/usr/sbin/php-fpm8.2","config":"/etc/php/8.2/fpm/php-fpm.conf","running":true,"changed_at":1798539270}}
    {"pools":{"unit":"php8.2-fpm.service","name":"shop","file":"/etc/php/8.2/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.2-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.2-fpm.service","name":"www","file":"/etc/php/8.2/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.2-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539270}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"secure","file":"/etc/php/8.4/fpm/pool.d/secure.conf","generated":false,"user":"secure","listen":"/run/php/php8.4-fpm-secure.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T10:14:56.732682478Z"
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
  at: "2026-12-29T10:14:56.891206146Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:14:57.65182911Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog","domain":"blog.test","aliases":[],"root":"/var/www/blog","real_root":"/var/www/blog","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog","config":"/var/www/blog/wp-config.php","content":"/var/www/blog/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/secure","domain":"secure.test","aliases":[],"root":"/var/www/secure","real_root":"/var/www/secure","owner":"secure","user":"secure","server":"apache","supported":true,"front":"nginx","handler":"fpm","file":"/etc/apache2/sites-available/secure.test.conf","generated":false,"scheme":"https","address":"127.0.0.1","port":443,"upstreams":["/run/php/php8.4-fpm-secure.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/apache2/secure.error.log","access_log":"/var/log/nginx/secure.access.log","installed":true,"layout":"standard","core":"/var/www/secure","config":"/var/www/secure/wp-config.php","content":"/var/www/secure/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"secure","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":["www.shop.test"],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"","server":"apache","supported":true,"front":"nginx","handler":"fpm","file":"/etc/apache2/sites-available/shop.test.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.1-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/apache2/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: webserver
    key: apache
    name: apache
  tool: web.check_config
  changes: 0
  at: "2026-12-29T10:14:57.928504606Z"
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
  at: "2026-12-29T10:14:58.140759729Z"
  exit: 0
  stdout: |
    {"file":"/etc/apache2/sites-available/shop.test.conf","lines":[10],"written":"unix:/run/php/php8.1-fpm-shop.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":10,"text":"SetHandler \"proxy:unix:/run/php/php8.1-fpm-shop.sock|fcgi://shop\""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.save_upstream
  args:
    file: /etc/apache2/sites-available/shop.test.conf
    id: 7abde678cbf0
  changes: 0
  at: "2026-12-29T10:14:58.690760385Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/7abde678cbf0/vhost-shop.test"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.set_upstream
  args:
    file: /etc/apache2/sites-available/shop.test.conf
    lines:
    - 10
    written: unix:/run/php/php8.1-fpm-shop.sock
  changes: 1
  at: "2026-12-29T10:14:59.075326795Z"
  exit: 0
  stdout: |
    {"file":"/etc/apache2/sites-available/shop.test.conf"}
- target:
    host: web1
    kind: webserver
    key: apache
    name: apache
  tool: web.reload
  changes: 2
  at: "2026-12-29T10:15:01.287199329Z"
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
  at: "2026-12-29T10:15:02.072576944Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15444","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539302}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T10:15:02.364429454Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":true}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539270,"upstreams":["127.0.0.1:9001"]}}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798539299,"upstreams":["/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-secure.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T10:15:02.616695725Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":true}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539270,"upstreams":["127.0.0.1:9001"]}}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798539299,"upstreams":["/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-secure.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-29T10:15:02.682624175Z"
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
  at: "2026-12-29T10:15:02.833900795Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.2-fpm.service","version":"8.2","binary":"/usr/sbin/php-fpm8.2","config":"/etc/php/8.2/fpm/php-fpm.conf","running":true,"changed_at":1798539270}}
    {"pools":{"unit":"php8.2-fpm.service","name":"shop","file":"/etc/php/8.2/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.2-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.2-fpm.service","name":"www","file":"/etc/php/8.2/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.2-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539270}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"secure","file":"/etc/php/8.4/fpm/pool.d/secure.conf","generated":false,"user":"secure","listen":"/run/php/php8.4-fpm-secure.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 3
  at: "2026-12-29T10:15:02.954382462Z"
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
  at: "2026-12-29T10:15:02.99007312Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 3
  at: "2026-12-29T10:15:03.452257176Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog","domain":"blog.test","aliases":[],"root":"/var/www/blog","real_root":"/var/www/blog","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog","config":"/var/www/blog/wp-config.php","content":"/var/www/blog/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/secure","domain":"secure.test","aliases":[],"root":"/var/www/secure","real_root":"/var/www/secure","owner":"secure","user":"secure","server":"apache","supported":true,"front":"nginx","handler":"fpm","file":"/etc/apache2/sites-available/secure.test.conf","generated":false,"scheme":"https","address":"127.0.0.1","port":443,"upstreams":["/run/php/php8.4-fpm-secure.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/apache2/secure.error.log","access_log":"/var/log/nginx/secure.access.log","installed":true,"layout":"standard","core":"/var/www/secure","config":"/var/www/secure/wp-config.php","content":"/var/www/secure/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"secure","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":["www.shop.test"],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"apache","supported":true,"front":"nginx","handler":"fpm","file":"/etc/apache2/sites-available/shop.test.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.2-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/apache2/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 3
  at: "2026-12-29T10:15:03.876134869Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.082","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.069","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T10:15:06.891960193Z"
  exit: 0
  stdout: |
    {"ended":1798539306}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-29T10:15:11.907179231Z"
  exit: 0
  stdout: |
    {"ended":1798539311}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-29T10:15:12.495061618Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.071","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.068","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.067","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798539306
  changes: 3
  at: "2026-12-29T10:15:12.82598657Z"
  exit: 0
  stdout: |
    {"log":"/var/log/apache2/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798539283
  changes: 3
  at: "2026-12-29T10:15:13.104517313Z"
  exit: 0
  stdout: |
    {"total":17,"unattributed":0,"served_at":0}
    {"errors":{"status":503,"count":4,"at":1798539286}}
    {"from":1798539280,"every":5,"counts":[0,4,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
