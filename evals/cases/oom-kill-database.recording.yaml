format: 1
fault:
  site: shop.test
  subject: import-feed
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  anomaly.host-changed on shop.test: fired for mariadb.service (now failed), /etc/alternatives/php-fpm.sock, /etc/hostname, /etc/hosts, /etc/machine-id, /etc/ssh/ssh_host_ed25519_key, /etc/ssh/ssh_host_ed25519_key.pub, /etc/ssh/ssh_host_rsa_key
  anomaly.new-error on shop.test: clear
  anomaly.site-changed on shop.test: fired for /var/www/shop/xmlrpc.php, /var/www/shop/wp-trackback.php, /var/www/shop/wp-signup.php, /var/www/shop/wp-settings.php, /var/www/shop/wp-mail.php, /var/www/shop/wp-login.php
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "false"
  db.connections-used-up on shop.test: skipped
  db.mysql of host web1: "true"
  db.not-running on shop.test: fired for mariadb.service
  db.page-table-fails on shop.test: skipped
  db.read-only on shop.test: skipped
  db.refuses-site on shop.test: skipped
  db.service-stopped on shop.test: fired for shop.test
  db.table-crashed on shop.test: clear
  db.tables-missing on shop.test: skipped
  db.unnumbered on shop.test: clear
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
  memory.killed on web1: fired for import-feed
  memory.killed-database on web1: fired for web1
  memory.killed-redis on web1: clear
  memory.killed-worker on web1: clear
  memory.stopped-php on web1: clear
  outside.cdn-fails on shop.test: clear
  outside.origin-answers on shop.test: clear
  outside.unreachable on shop.test: clear
  outside.wrong-address on shop.test: clear
  php.cache-at-fault on shop.test: clear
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
  process.astray on web1: clear
  process.heavy-io on web1: clear
  process.importing on web1: clear
  process.runaway on web1: clear
  process.runners-overlap on web1: clear
  redis redis-server: there
  redis.no-answer on shop.test: skipped
  redis.refuses-writes on shop.test: skipped
  redis.shared-keys on shop.test: clear
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.database-errors on shop.test: clear
  site.failing-writes on shop.test: clear
  site.not-served on shop.test: clear
  the calls of db.list_servers: "1"
  the calls of host.changes: "1"
  the calls of host.describe: "1"
  the calls of host.disks: "1"
  the calls of host.kernel_log: "1"
  the calls of host.processes: "1"
  the calls of host.unit_log: "1"
  the calls of http.probe: "1"
  the calls of http.view: "1"
  the calls of php.list_pools: "1"
  the calls of redis.list_servers: "1"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.replies: "1"
  the calls of web.upstream_errors: "1"
  the calls of wp.changes: "1"
  the calls of wp.errors: "2"
  the calls of wp.files: "1"
  the calls of wp.list_sites: "1"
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
started_at: "2026-12-29T04:33:59.377885614Z"
run: 9a0e8065d99c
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
      at: "2026-12-29T04:33:58.904622854Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:33:58.904622854Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:58.904622854Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:33:58.904622854Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:33:58.904622854Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:33:58.904622854Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:58.904622854Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:33:57.976496263Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:33:57.976496263Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:33:57.976496263Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:57.976496263Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:33:57.976496263Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:33:57.976496263Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:33:57.976496263Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:57.976496263Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    changed_at:
      value: 1798518831
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:33:57.743516869Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:33:57.743516869Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:33:57.743516869Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:57.743516869Z"
    hostname:
      value: eval-8084
      certainty: verified
      at: "2026-12-29T04:33:57.743516869Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:33:57.743516869Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:33:57.743516869Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:33:57.743516869Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:33:57.743516869Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:33:57.743516869Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:33:57.743516869Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:57.743516869Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:57.743516869Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:57.743516869Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:57.944328288Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:57.976496263Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:57.743516869Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:57.743516869Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:57.743516869Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:58.060613478Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.060573613Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:58.0199755Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:57.944328288Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:33:57.944328288Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:33:57.944328288Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:33:57.944328288Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:33:58.904622854Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:33:58.904622854Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:58.904622854Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:33:58.904622854Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:33:58.904622854Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:33:58.904622854Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:58.904622854Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:33:58.904622854Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:33:58.904622854Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:33:58.904622854Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:58.904622854Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:33:58.318977521Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:33:58.904622854Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:58.318977521Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518831
      certainty: inferred
      at: "2026-12-29T04:33:58.060573613Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:33:58.060573613Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:58.060573613Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:58.060573613Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:33:58.060573613Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:33:58.060573613Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:33:58.060573613Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:58.060573613Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:33:59.483498978Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-8084","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518839}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:33:59.640218235Z"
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
  at: "2026-12-29T04:33:59.704555769Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":false,"login":false,"version":"11.8.9-MariaDB-0+deb13u1","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T04:33:59.722064944Z"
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
  at: "2026-12-29T04:33:59.75916994Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518831}}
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
  at: "2026-12-29T04:33:59.800241638Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518831,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:34:00.209533912Z"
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
  at: "2026-12-29T04:34:00.222313963Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":500,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"expires\",\"cache-control\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:34:00.510962185Z"
  exit: 0
  stdout: |
    {"replies":{"status":500,"seconds":"0.001","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.002","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.002","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798517939
  changes: 0
  at: "2026-12-29T04:34:00.864475046Z"
  exit: 0
  stdout: |
    {"total":7,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":5,"at":1798518840}}
    {"from":1798517935,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,4]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517939
  changes: 0
  at: "2026-12-29T04:34:00.909423331Z"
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
    since: 1798517939
  changes: 0
  at: "2026-12-29T04:34:01.08760074Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T04:34:01.186331826Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_log
  args:
    unit: mariadb.service
    since: 1798517939
  changes: 0
  at: "2026-12-29T04:34:01.192089757Z"
  exit: 0
  stdout: |
    {"spells":{"result":"signal","first":1798518839,"until":1798518841}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:34:01.768568598Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:34:01.806263301Z"
  exit: 0
  stdout: |
    {"outcome":"status","parent":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T04:34:02.356183518Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":59719680}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798517939
  changes: 0
  at: "2026-12-29T04:34:02.442115481Z"
  exit: 0
  stdout: |
    {"kills":{"victim":"mariadbd","hog":"import-feed","bytes":1208115200,"at":1798518839}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T04:34:02.602810815Z"
  exit: 0
  stdout: |
    {"at":1798518842}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":75641925632,"inodes":16777216,"free_inodes":16214455}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5064462336,"free":5064359936,"inodes":819200,"free_inodes":819065}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2532233216,"free":2532233216,"inodes":409600,"free_inodes":409591}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:34:03.786589946Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.00,"demand":0.00,"io_stall":0.03}
    {"memory":25322295296,"available":24220803072,"swapped":0}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20598784,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20480000,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":2,"cpu":0.00,"demand":0.00,"memory":19058688,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7913472}}
    {"pools":{"name":"odd","worker_memory":12689408}}
    {"pools":{"name":"shop","worker_memory":10473472}}
    {"pools":{"name":"blog","worker_memory":12570624}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.changes
  args:
    since: 1798496339
  changes: 0
  at: "2026-12-29T04:34:04.092212402Z"
  exit: 0
  stdout: |
    {"changes":{"kind":"service","name":"mariadb.service (now failed)","at":1798518839}}
    {"changes":{"kind":"file","name":"/etc/machine-id","at":1798518831}}
    {"changes":{"kind":"file","name":"/etc/hosts","at":1798518831}}
    {"changes":{"kind":"file","name":"/etc/hostname","at":1798518831}}
    {"changes":{"kind":"file","name":"/etc/alternatives/php-fpm.sock","at":1798518831}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key.pub","at":1798518830}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key","at":1798518830}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key.pub","at":1798518830}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key","at":1798518830}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.changes
  args:
    since: 1798496339
  changes: 0
  at: "2026-12-29T04:34:04.496969Z"
  exit: 0
  stdout: |
    {"changes":{"part":"/var/www/shop/xmlrpc.php","file":"/var/www/shop/xmlrpc.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-trackback.php","file":"/var/www/shop/wp-trackback.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-signup.php","file":"/var/www/shop/wp-signup.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-settings.php","file":"/var/www/shop/wp-settings.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-mail.php","file":"/var/www/shop/wp-mail.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-login.php","file":"/var/www/shop/wp-login.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-load.php","file":"/var/www/shop/wp-load.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-links-opml.php","file":"/var/www/shop/wp-links-opml.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-includes/","file":"/var/www/shop/wp-includes/wp-diff.php","files":592,"code":true,"at":1798512689}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798496339
  changes: 0
  at: "2026-12-29T04:34:04.622722889Z"
  exit: 0
  stdout: ""
