format: 1
fault:
  site: shop.test
  subject: mariadb.service
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  anomaly.host-changed on shop.test: fired for mariadb.service (now inactive), /etc/alternatives/php-fpm.sock, /etc/hostname, /etc/hosts, /etc/machine-id, /etc/ssh/ssh_host_rsa_key, /etc/ssh/ssh_host_rsa_key.pub, /etc/ssh/ssh_host_ed25519_key
  anomaly.new-error on shop.test: clear
  anomaly.site-changed on shop.test: fired for /var/www/shop/xmlrpc.php, /var/www/shop/wp-trackback.php, /var/www/shop/wp-signup.php, /var/www/shop/wp-settings.php, /var/www/shop/wp-mail.php, /var/www/shop/wp-login.php
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "true"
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
  memory.killed on web1: clear
  memory.killed-database on web1: clear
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
  the calls of host.changes: "1"
  the calls of host.describe: "4"
  the calls of host.disks: "1"
  the calls of host.kernel_log: "1"
  the calls of host.unit_log: "1"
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
  the calls of wp.changes: "1"
  the calls of wp.errors: "2"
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
  the proposal of restart-service: snapshot [service.keep_state(mariadb.service, 5a09d039fe47)], do [service.restart(mariadb.service)], undo [], validations 1, edits 0, cautions 0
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
started_at: "2026-12-29T11:24:21.840285923Z"
run: 5a09d039fe47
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
      at: "2026-12-29T11:24:21.469491638Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:24:21.469491638Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:24:21.469491638Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:24:21.469491638Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:24:20.271600422Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:24:20.271600422Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:24:20.271600422Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.271600422Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:24:20.271600422Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:24:20.271600422Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:24:20.271600422Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.271600422Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    changed_at:
      value: 1798543454
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:24:20.003650921Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:24:20.003650921Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:24:20.003650921Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:20.003650921Z"
    hostname:
      value: eval-10451
      certainty: verified
      at: "2026-12-29T11:24:20.003650921Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:24:20.003650921Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:24:20.003650921Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:24:20.003650921Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:24:20.003650921Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:24:20.003650921Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:24:20.003650921Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:20.003650921Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:20.003650921Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.003650921Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.385516809Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.271600422Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.003650921Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.003650921Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.003650921Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:20.408888943Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.408839359Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:24:20.329123002Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.385516809Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:24:20.385516809Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:24:20.385516809Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:24:20.385516809Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:24:20.788100606Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:24:21.469491638Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:24:20.788100606Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543454
      certainty: inferred
      at: "2026-12-29T11:24:20.408839359Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:24:20.408839359Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:20.408839359Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:20.408839359Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:24:20.408839359Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:24:20.408839359Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:24:20.408839359Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:24:20.408839359Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:24:21.942256334Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-10451","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543461}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:24:22.40562074Z"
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
  at: "2026-12-29T11:24:22.473296847Z"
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
  at: "2026-12-29T11:24:22.499050429Z"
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
  at: "2026-12-29T11:24:22.520491002Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543454}}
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
  at: "2026-12-29T11:24:22.581248069Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543454,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:24:22.954107996Z"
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
  at: "2026-12-29T11:24:22.98898156Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":500,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"expires\",\"cache-control\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T11:24:23.404968479Z"
  exit: 0
  stdout: |
    {"replies":{"status":500,"seconds":"0.002","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.010","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.001","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798542561
  changes: 0
  at: "2026-12-29T11:24:24.086916578Z"
  exit: 0
  stdout: |
    {"total":8,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":5,"at":1798543463}}
    {"from":1798542560,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798542561
  changes: 0
  at: "2026-12-29T11:24:24.209397751Z"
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
    since: 1798542561
  changes: 0
  at: "2026-12-29T11:24:24.610848868Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T11:24:24.615843389Z"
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
  at: "2026-12-29T11:24:25.118956184Z"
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
  tool: host.unit_log
  args:
    unit: mariadb.service
    since: 1798542561
  changes: 0
  at: "2026-12-29T11:24:25.208737891Z"
  exit: 0
  stdout: |
    {"spells":{"result":"stopped","first":1798543461,"until":1798543465}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T11:24:25.211919288Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T11:24:25.523036424Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798542561
  changes: 0
  at: "2026-12-29T11:24:25.612428165Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T11:24:25.854371434Z"
  exit: 0
  stdout: |
    {"at":1798543465}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":73758240768,"inodes":16777216,"free_inodes":16251333}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054615552,"inodes":819200,"free_inodes":819069}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409591}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.changes
  args:
    since: 1798520961
  changes: 0
  at: "2026-12-29T11:24:26.277234557Z"
  exit: 0
  stdout: |
    {"changes":{"kind":"service","name":"mariadb.service (now inactive)","at":1798543461}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key.pub","at":1798543454}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key","at":1798543454}}
    {"changes":{"kind":"file","name":"/etc/machine-id","at":1798543454}}
    {"changes":{"kind":"file","name":"/etc/hosts","at":1798543454}}
    {"changes":{"kind":"file","name":"/etc/hostname","at":1798543454}}
    {"changes":{"kind":"file","name":"/etc/alternatives/php-fpm.sock","at":1798543454}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key.pub","at":1798543452}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key","at":1798543452}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.changes
  args:
    since: 1798520961
  changes: 0
  at: "2026-12-29T11:24:26.423786467Z"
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
    since: 1798520961
  changes: 0
  at: "2026-12-29T11:24:26.524242327Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:24:26.635240099Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-10451","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543466}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:24:26.88525374Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543454,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:24:27.217358403Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543454,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:24:27.326447064Z"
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
  at: "2026-12-29T11:24:27.576401537Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543454}}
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
  at: "2026-12-29T11:24:27.745264416Z"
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
  at: "2026-12-29T11:24:27.889650457Z"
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
  at: "2026-12-29T11:24:28.304580572Z"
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
  tool: service.test
  args:
    unit: mariadb.service
  changes: 0
  at: "2026-12-29T11:24:28.425515337Z"
  exit: 0
  stdout: |
    {"unit":"mariadb.service","masked":false}
    {"ok":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:24:28.530622784Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-10451","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543468}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:24:28.959112064Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543454,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:24:29.19664464Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543454,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:24:29.289624807Z"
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
  at: "2026-12-29T11:24:29.673447537Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543454}}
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
  at: "2026-12-29T11:24:29.898018116Z"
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
  at: "2026-12-29T11:24:30.11999245Z"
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
  at: "2026-12-29T11:24:30.724502723Z"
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
  tool: service.test
  args:
    unit: mariadb.service
  changes: 0
  at: "2026-12-29T11:24:30.892495005Z"
  exit: 0
  stdout: |
    {"unit":"mariadb.service","masked":false}
    {"ok":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: service.keep_state
  args:
    unit: mariadb.service
    id: 5a09d039fe47
  changes: 0
  at: "2026-12-29T11:24:31.103389608Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/5a09d039fe47/mariadb.service.state"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: service.restart
  args:
    unit: mariadb.service
  changes: 1
  at: "2026-12-29T11:24:32.70947083Z"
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
  at: "2026-12-29T11:24:33.15803439Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-10451","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543473}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-29T11:24:33.781446182Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543454,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-29T11:24:34.059067014Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543454,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 2
  at: "2026-12-29T11:24:34.134293529Z"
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
  at: "2026-12-29T11:24:34.283527624Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543454}}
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
  at: "2026-12-29T11:24:34.451131605Z"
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
  at: "2026-12-29T11:24:34.589124494Z"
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
  at: "2026-12-29T11:24:35.109580584Z"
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
  changes: 2
  at: "2026-12-29T11:24:35.834712509Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.108","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.151","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T11:24:38.851199624Z"
  exit: 0
  stdout: |
    {"ended":1798543478}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 2
  at: "2026-12-29T11:24:43.868250294Z"
  exit: 0
  stdout: |
    {"ended":1798543483}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 2
  at: "2026-12-29T11:24:44.508724702Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.077","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.093","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.080","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798543478
  changes: 2
  at: "2026-12-29T11:24:44.860304679Z"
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
    since: 1798543461
  changes: 2
  at: "2026-12-29T11:24:45.183074163Z"
  exit: 0
  stdout: |
    {"total":18,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":5,"at":1798543463}}
    {"from":1798543460,"every":5,"counts":[5,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
