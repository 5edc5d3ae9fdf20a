format: 1
fault:
  site: shop.test
  subject: map-tools and quick-gallery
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
  outside.cdn-fails on shop.test: clear
  outside.origin-answers on shop.test: clear
  outside.unreachable on shop.test: clear
  outside.wrong-address on shop.test: clear
  php.cache-at-fault on shop.test: clear
  php.code-error on shop.test: fired for map-tools
  php.extension-missing on shop.test: clear
  php.fails-apart on shop.test: fired for shop.test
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
  php.plugins-conflict on shop.test: fired for map-tools and quick-gallery
  php.stale-code on shop.test: skipped
  php.time-limit on shop.test: clear
  pool blog: there
  pool odd: there
  pool shop: there
  pool www: there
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
  site.php-answers on shop.test after the change: skipped
  site.php-unproven on shop.test after the change: skipped
  site.serving on shop.test after the change: fired for shop.test
  site.still-failing on shop.test after the change: clear
  the calls of db.list_servers: "4"
  the calls of files.fingerprint: "1"
  the calls of files.stage_edit: "1"
  the calls of files.swap_in: "1"
  the calls of host.describe: "4"
  the calls of host.wait: "2"
  the calls of http.probe: "3"
  the calls of http.view: "1"
  the calls of php.list_pools: "4"
  the calls of redis.list_servers: "4"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.replies: "2"
  the calls of web.upstream_errors: "2"
  the calls of wp.database: "1"
  the calls of wp.errors: "1"
  the calls of wp.files: "1"
  the calls of wp.list_sites: "4"
  the calls of wp.php: "1"
  the calls of wp.rehearse: "1"
  the calls of wp.reset_opcache: "1"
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
  the proposal of set-aside: snapshot [files.stage_edit(87b9a5c34e1b, /var/www/shop/wp-content/plugins/quick-gallery)], do [files.swap_in(87b9a5c34e1b) wp.reset_opcache()], undo [files.swap_back(87b9a5c34e1b) wp.reset_opcache()], validations 1, edits 0, cautions 1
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
started_at: "2026-12-29T11:30:28.248015719Z"
run: 87b9a5c34e1b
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
      at: "2026-12-29T11:30:27.205481086Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:30:27.205481086Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:30:27.205481086Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:30:27.205481086Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:30:25.632366377Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:30:25.632366377Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:30:25.632366377Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:25.632366377Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:30:25.632366377Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:30:25.632366377Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:30:25.632366377Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:25.632366377Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    changed_at:
      value: 1798543818
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:30:25.161231657Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:30:25.161231657Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:30:25.161231657Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:25.161231657Z"
    hostname:
      value: eval-10602
      certainty: verified
      at: "2026-12-29T11:30:25.161231657Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:30:25.161231657Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:30:25.161231657Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:30:25.161231657Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:30:25.161231657Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:30:25.161231657Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:30:25.161231657Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:25.161231657Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:25.161231657Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:25.161231657Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:25.616667084Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:25.632366377Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:25.161231657Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:25.161231657Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:25.161231657Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:25.717957378Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:25.717426768Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:30:25.681650488Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:25.616667084Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:30:25.616667084Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:30:25.616667084Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:30:25.616667084Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:30:26.371472959Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:30:27.205481086Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:30:26.371472959Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543818
      certainty: inferred
      at: "2026-12-29T11:30:25.717426768Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:30:25.717426768Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:30:25.717426768Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:30:25.717426768Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:30:25.717426768Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:30:25.717426768Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:30:25.717426768Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:30:25.717426768Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:30:28.393380323Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-10602","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543828}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:30:28.663643442Z"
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
  at: "2026-12-29T11:30:28.804364989Z"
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
  at: "2026-12-29T11:30:28.816565245Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543818}}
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
  at: "2026-12-29T11:30:28.8328948Z"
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
  at: "2026-12-29T11:30:28.904955792Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543818,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:30:29.281492171Z"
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
  at: "2026-12-29T11:30:29.323804544Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.1.2\",\"reach\":\"answered\",\"status\":500,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"expires\",\"cache-control\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T11:30:29.692163442Z"
  exit: 0
  stdout: |
    {"replies":{"status":500,"seconds":"0.018","bytes":2653,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.012","bytes":2653,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.037","bytes":2653,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798542928
  changes: 0
  at: "2026-12-29T11:30:30.393623507Z"
  exit: 0
  stdout: |
    {"total":8,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":5,"at":1798543829}}
    {"from":1798542925,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798542928
  changes: 0
  at: "2026-12-29T11:30:30.425911295Z"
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
    since: 1798542928
  changes: 0
  at: "2026-12-29T11:30:30.82659044Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"uncaught","fatal":"true","text":"Fatal error: Uncaught TypeError: strtoupper(): Argument #1 ($string) must be of type string, array given","file":"/var/www/shop/wp-content/plugins/map-tools/map-tools.php","line":"7","part":"plugin","component":"map-tools","count":5,"first":1798543828,"at":1798543829}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T11:30:35.388730619Z"
  exit: 0
  stdout: |
    {"outcome":"fatal","parent":""}
    {"errors":{"kind":"uncaught","fatal":"true","text":"Fatal error: Uncaught TypeError: strtoupper(): Argument #1 ($string) must be of type string, array given","file":"/var/www/shop/wp-content/plugins/map-tools/map-tools.php","line":"7","part":"plugin","component":"map-tools","count":1,"first":1798543831,"at":1798543831}}
    {"culprits":{"plugin":"map-tools","works_alone":true,"changed":1798543827,"memory":32740944}}
    {"culprits":{"plugin":"quick-gallery","works_alone":true,"changed":1798543827,"memory":32741872}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T11:30:36.183570004Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":59729920}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T11:30:36.414373241Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-29T11:30:37.096393974Z"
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
  tool: wp.files
  changes: 0
  at: "2026-12-29T11:30:37.209454438Z"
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
  at: "2026-12-29T11:30:37.349919837Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-10602","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543837}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:30:37.848572454Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543818,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:30:38.086526735Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543818,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:30:38.243755772Z"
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
  at: "2026-12-29T11:30:38.467911269Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543818}}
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
  at: "2026-12-29T11:30:38.741957067Z"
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
  at: "2026-12-29T11:30:38.878214113Z"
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
  at: "2026-12-29T11:30:39.298711211Z"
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
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:30:39.417157679Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-10602","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543839}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:30:39.953425856Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543818,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:30:40.187475301Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543818,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:30:40.289518121Z"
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
  at: "2026-12-29T11:30:40.526265584Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543818}}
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
  at: "2026-12-29T11:30:40.753436633Z"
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
  at: "2026-12-29T11:30:40.871707103Z"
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
  at: "2026-12-29T11:30:41.286378078Z"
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
  tool: files.stage_edit
  args:
    id: 87b9a5c34e1b
    file: /var/www/shop/wp-content/plugins/quick-gallery
  changes: 0
  at: "2026-12-29T11:30:42.305632163Z"
  exit: 0
  stdout: |
    {"staged":1}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: files.swap_in
  args:
    id: 87b9a5c34e1b
  changes: 1
  at: "2026-12-29T11:30:42.422522769Z"
  exit: 0
  stdout: |
    {"kept":"/var/lib/wpdoctor-files/87b9a5c34e1b-shop.test/old"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.reset_opcache
  changes: 2
  at: "2026-12-29T11:30:43.019201568Z"
  exit: 0
  stdout: |
    {"way":"worker"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 3
  at: "2026-12-29T11:30:44.104587922Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-10602","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543844}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T11:30:44.630647569Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543818,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T11:30:44.861706189Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543818,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-29T11:30:44.965879794Z"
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
  at: "2026-12-29T11:30:45.173593365Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543818}}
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
  at: "2026-12-29T11:30:45.472248123Z"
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
  at: "2026-12-29T11:30:45.765502622Z"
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
  at: "2026-12-29T11:30:46.406900776Z"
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
  at: "2026-12-29T11:30:47.417013717Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.623","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.058","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T11:30:50.432533853Z"
  exit: 0
  stdout: |
    {"ended":1798543850}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-29T11:30:55.459622833Z"
  exit: 0
  stdout: |
    {"ended":1798543855}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-29T11:30:55.939315646Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.052","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.041","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.051","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798543850
  changes: 3
  at: "2026-12-29T11:30:56.14628229Z"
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
    since: 1798543828
  changes: 3
  at: "2026-12-29T11:30:56.329621304Z"
  exit: 0
  stdout: |
    {"total":18,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":5,"at":1798543829}}
    {"from":1798543825,"every":5,"counts":[5,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: files.fingerprint
  args:
    id: 87b9a5c34e1b
  changes: 3
  at: "2026-12-29T11:30:56.368130886Z"
  exit: 0
  stdout: |
    {"digest":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}
