format: 1
fault:
  site: shop.test
  subject: php8.4-fpm.service
  pool: shop
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  anomaly.host-changed on odd.test: fired for php8.4-fpm.service (now inactive), /etc/alternatives/php-fpm.sock, /etc/hostname, /etc/hosts, /etc/machine-id, /etc/ssh/ssh_host_rsa_key, /etc/ssh/ssh_host_rsa_key.pub, /etc/ssh/ssh_host_ed25519_key
  anomaly.new-error on odd.test: "fired for connect() to unix:/run/php/php8.4-fpm-odd.sock failed (2: No such file or directory) while connecting to upstream , open() \"/var/www/odd site; `touch x` & it's \"(new)\"/missing.png\" failed (2: No such file or directory) "
  anomaly.site-changed on odd.test: fired for /var/www/odd site; `touch x` & it's "(new)"/xmlrpc.php, /var/www/odd site; `touch x` & it's "(new)"/wp-trackback.php, /var/www/odd site; `touch x` & it's "(new)"/wp-signup.php, /var/www/odd site; `touch x` & it's "(new)"/wp-settings.php, /var/www/odd site; `touch x` & it's "(new)"/wp-mail.php, /var/www/odd site; `touch x` & it's "(new)"/wp-login.php
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "true"
  db.mysql of host web1: "true"
  disk.fails-requests on odd.test: clear
  disk.full on web1: clear
  disk.no-inodes on web1: clear
  disk.under-database on web1: clear
  disk.under-php on web1: clear
  disk.under-redis on web1: clear
  disk.under-site on web1: clear
  files.block-requests on odd.test: clear
  files.blocked on odd.test: clear
  files.cut-short on odd.test: clear
  files.lost-prepend on odd.test: clear
  fpm php8.4-fpm.service: there
  fpm.config-error on php8.4-fpm.service: clear
  fpm.config-valid on php8.4-fpm.service: fired for php8.4-fpm.service
  fpm.not-running on php8.4-fpm.service: fired for php8.4-fpm.service
  fpm.reloads-drop on odd.test: clear
  fpm.restarted-itself on php8.4-fpm.service: clear
  fpm.still-down on php8.4-fpm.service after the change: clear
  host web1: there
  http.assets-missing on odd.test: clear
  http.bad-gateway on odd.test: fired for odd.test
  http.broken-page on odd.test: clear
  http.endless-redirect on odd.test: clear
  http.error-page on odd.test: clear
  http.failed-requests on odd.test: fired for odd.test
  http.installer on odd.test: clear
  http.no-answer on odd.test: clear
  http.past-errors on odd.test: clear
  http.php-unproven on odd.test: clear
  http.php-unreachable on odd.test: skipped
  http.server-errors on odd.test: clear
  http.slow on odd.test: clear
  http.turned-away on odd.test: clear
  http.upstream-errors on odd.test: fired for odd.test
  init.systemd of host web1: "true"
  memory.held-by-php on web1: clear
  memory.held-by-redis on web1: clear
  memory.killed on web1: clear
  memory.killed-database on web1: clear
  memory.killed-redis on web1: clear
  memory.killed-worker on web1: clear
  memory.stopped-php on web1: clear
  outside.cdn-fails on odd.test: clear
  outside.origin-answers on odd.test: clear
  outside.unreachable on odd.test: clear
  outside.wrong-address on odd.test: clear
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site odd.test: "true"
  php.fpm of site shop.test: "true"
  pool blog: there
  pool odd: there
  pool shop: there
  pool www: there
  pool.crashes-reset on odd.test: clear
  pool.exhausted on odd.test: clear
  pool.limit-logged on odd.test: clear
  pool.neighbour-busy on odd.test: skipped
  pool.not-listening on odd.test: clear
  pool.terminates on odd.test: clear
  pool.waits-for-file on odd.test: skipped
  pool.waits-for-itself on odd.test: skipped
  pool.waits-for-session on odd.test: skipped
  pool.waits-outside on odd.test: skipped
  pool.workers-crash on odd.test: clear
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis redis-server: there
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.calls-itself on odd.test: skipped
  site.calls-out on odd.test: skipped
  site.database-errors on odd.test: clear
  site.failing-writes on odd.test: clear
  site.new-errors on odd.test after the change: clear
  site.not-served on odd.test: clear
  site.php-answers on odd.test after the change: skipped
  site.php-unproven on odd.test after the change: skipped
  site.serving on odd.test after the change: fired for odd.test
  site.starts-session on odd.test: skipped
  site.still-failing on odd.test after the change: clear
  the calls of db.list_servers: "4"
  the calls of host.changes: "1"
  the calls of host.describe: "4"
  the calls of host.disks: "1"
  the calls of host.kernel_log: "1"
  the calls of host.unit_state: "4"
  the calls of host.wait: "3"
  the calls of http.probe: "3"
  the calls of http.view: "1"
  the calls of php.check_config: "3"
  the calls of php.list_pools: "4"
  the calls of php.log: "1"
  the calls of php.start: "1"
  the calls of redis.list_servers: "4"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "7"
  the calls of web.locate_upstream: "1"
  the calls of web.name_other: "4"
  the calls of web.ping_upstream: "1"
  the calls of web.replies: "2"
  the calls of web.upstream_errors: "3"
  the calls of wp.changes: "1"
  the calls of wp.errors: "2"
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
  the proposal of start-php-fpm: snapshot [], do [php.start()], undo [], validations 2, edits 0, cautions 0
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  upstream.absent on odd.test: fired for /run/php/php8.4-fpm-odd.sock
  upstream.denied on odd.test: clear
  upstream.header-too-big on odd.test: clear
  upstream.overflowing on odd.test: clear
  upstream.undeclared on odd.test: clear
  web.access_log of site blog.test: "true"
  web.access_log of site odd.test: "true"
  web.access_log of site shop.test: "true"
  web.apache of host web1: "false"
  web.htaccess-rejected on odd.test: clear
  web.limit-reached on odd.test: clear
  web.nginx of host web1: "true"
  web.not-running on odd.test: clear
  web.supported of site blog.test: "true"
  web.supported of site odd.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver nginx: "true"
  web.workers-crash on odd.test: clear
  webserver nginx: there
  wordpress.wp_cli of host web1: "true"
  wp.answers-unavailable on odd.test: clear
  wp.config-missing on odd.test: clear
  wp.core-missing on odd.test: clear
  wp.maintenance-stuck on odd.test: clear
  wp.settings-unknown on odd.test: clear
  wp.updating on odd.test: clear
started_at: "2026-12-29T10:13:08.891226387Z"
run: 159dfe53c8b0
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
      at: "2026-12-29T10:13:08.876740954Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T10:13:08.876740954Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:13:08.876740954Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T10:13:08.876740954Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T10:13:08.876740954Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:13:08.876740954Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:13:08.876740954Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T10:13:07.733775608Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T10:13:07.733775608Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T10:13:07.733775608Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:07.733775608Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T10:13:07.733775608Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T10:13:07.733775608Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T10:13:07.733775608Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:07.733775608Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    changed_at:
      value: 1798539185
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    running:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T10:13:07.371402046Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T10:13:07.371402046Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T10:13:07.371402046Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:07.371402046Z"
    hostname:
      value: eval-15033
      certainty: verified
      at: "2026-12-29T10:13:07.371402046Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T10:13:07.371402046Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T10:13:07.371402046Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T10:13:07.371402046Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T10:13:07.371402046Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T10:13:07.371402046Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T10:13:07.371402046Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:07.371402046Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:07.371402046Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:07.371402046Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:07.778249747Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:07.733775608Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:07.371402046Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:07.371402046Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:07.371402046Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:07.81782975Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:07.817749961Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    listening:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    listening:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    listening:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    listening:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:07.774454852Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:07.778249747Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T10:13:07.778249747Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T10:13:07.778249747Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T10:13:07.778249747Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:13:08.876740954Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:13:08.876740954Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:08.876740954Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:13:08.876740954Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    upstream_open:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:13:08.876740954Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:13:08.876740954Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:08.876740954Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:13:08.876740954Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    upstream_open:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:13:08.876740954Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:13:08.876740954Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:08.876740954Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:13:08.213468976Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:13:08.876740954Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    upstream_open:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:08.213468976Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798539181
      certainty: inferred
      at: "2026-12-29T10:13:07.817749961Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T10:13:07.817749961Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:07.817749961Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:07.817749961Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T10:13:07.817749961Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T10:13:07.817749961Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T10:13:07.817749961Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:07.817749961Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:13:09.007944572Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15033","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539189}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:13:09.130711764Z"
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
  at: "2026-12-29T10:13:09.357207607Z"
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
  at: "2026-12-29T10:13:09.373732913Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798539185}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T10:13:09.419448168Z"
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
  at: "2026-12-29T10:13:09.49529572Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539181,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:13:09.958174131Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T10:13:09.997594154Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.1.2\",\"reach\":\"answered\",\"status\":502,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T10:13:10.041536557Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539181,"changed_at":1798539185}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/odd
    name: odd
  tool: php.log
  args:
    since: 1798538288
  changes: 0
  at: "2026-12-29T10:13:10.223619346Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T10:13:10.390920253Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.000","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: web.replies
  args:
    since: 1798538288
  changes: 0
  at: "2026-12-29T10:13:10.836313168Z"
  exit: 0
  stdout: |
    {"total":9,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":7,"at":1798539190}}
    {"from":1798538285,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4,3]}
    {"log":"/var/log/nginx/odd.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: web.upstream_errors
  args:
    since: 1798538288
  changes: 0
  at: "2026-12-29T10:13:10.898681687Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-odd.sock","count":7,"first":1798539186,"at":1798539190,"times":[1798539186,1798539189,1798539190]}}
    {"log":"/var/log/nginx/odd.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: wp.errors
  args:
    since: 1798538288
  changes: 0
  at: "2026-12-29T10:13:11.095597742Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"open() \"/var/www/odd site; `touch x` & it's \"(new)\"/missing.png\" failed (2: No such file or directory)","count":1,"first":1798539185,"at":1798539185}}
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-odd.sock failed (2: No such file or directory) while connecting to upstream","count":7,"first":1798539186,"at":1798539190}}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T10:13:11.504229229Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T10:13:11.590702539Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T10:13:11.6505458Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-odd.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T10:13:11.743499699Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/odd.test","lines":[13],"written":"unix:/run/php/php8.4-fpm-odd.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":13,"text":"fastcgi_pass unix:/run/php/php8.4-fpm-odd.sock;"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798538288
  changes: 0
  at: "2026-12-29T10:13:11.752975234Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: web.upstream_errors
  args:
    since: 1798539181
  changes: 0
  at: "2026-12-29T10:13:11.91139728Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-odd.sock","count":7,"first":1798539186,"at":1798539190,"times":[1798539186,1798539189,1798539190]}}
    {"log":"/var/log/nginx/odd.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T10:13:12.060454138Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":960,"config_whole":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T10:13:12.141515257Z"
  exit: 0
  stdout: |
    {"at":1798539192}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":78053453824,"inodes":16777216,"free_inodes":16266040}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054615552,"inodes":819200,"free_inodes":819070}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.changes
  args:
    since: 1798516688
  changes: 0
  at: "2026-12-29T10:13:12.511114008Z"
  exit: 0
  stdout: |
    {"changes":{"kind":"service","name":"php8.4-fpm.service (now inactive)","at":1798539185}}
    {"changes":{"kind":"file","name":"/etc/alternatives/php-fpm.sock","at":1798539181}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key.pub","at":1798539180}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key","at":1798539180}}
    {"changes":{"kind":"file","name":"/etc/machine-id","at":1798539180}}
    {"changes":{"kind":"file","name":"/etc/hosts","at":1798539180}}
    {"changes":{"kind":"file","name":"/etc/hostname","at":1798539180}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key.pub","at":1798539177}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key","at":1798539177}}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: wp.changes
  args:
    since: 1798516688
  changes: 0
  at: "2026-12-29T10:13:12.890655986Z"
  exit: 0
  stdout: |
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/xmlrpc.php","file":"/var/www/odd site; `touch x` & it's \"(new)\"/xmlrpc.php","files":1,"code":true,"at":1798538673}}
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-trackback.php","file":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-trackback.php","files":1,"code":true,"at":1798538673}}
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-signup.php","file":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-signup.php","files":1,"code":true,"at":1798538673}}
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-settings.php","file":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-settings.php","files":1,"code":true,"at":1798538673}}
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-mail.php","file":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-mail.php","files":1,"code":true,"at":1798538673}}
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-login.php","file":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-login.php","files":1,"code":true,"at":1798538673}}
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-load.php","file":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-load.php","files":1,"code":true,"at":1798538673}}
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-links-opml.php","file":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-links-opml.php","files":1,"code":true,"at":1798538673}}
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-includes/","file":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-includes/wp-diff.php","files":592,"code":true,"at":1798538673}}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: wp.errors
  args:
    since: 1798516688
  changes: 0
  at: "2026-12-29T10:13:12.990200001Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"open() \"/var/www/odd site; `touch x` & it's \"(new)\"/missing.png\" failed (2: No such file or directory)","count":1,"first":1798539185,"at":1798539185}}
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-odd.sock failed (2: No such file or directory) while connecting to upstream","count":7,"first":1798539186,"at":1798539190}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:13:13.091820894Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15033","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539193}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:13:13.277643236Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539181,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:13:13.432420122Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539181,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:13:13.491352419Z"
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
  at: "2026-12-29T10:13:13.590585281Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798539185}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T10:13:13.701870082Z"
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
  at: "2026-12-29T10:13:13.792239378Z"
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
  at: "2026-12-29T10:13:14.072482465Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T10:13:14.103524912Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539181,"changed_at":1798539185}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T10:13:14.167349869Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:13:14.209405447Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15033","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539194}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:13:14.38131838Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539181,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:13:14.585504757Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539181,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:13:14.657269724Z"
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
  at: "2026-12-29T10:13:14.787167078Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798539185}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T10:13:14.924472132Z"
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
  at: "2026-12-29T10:13:15.039475739Z"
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
  at: "2026-12-29T10:13:15.403695733Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T10:13:15.44856023Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539181,"changed_at":1798539185}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T10:13:15.545876841Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.start
  changes: 0
  at: "2026-12-29T10:13:15.836196617Z"
  exit: 0
  stdout: |
    {"started":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 1
  at: "2026-12-29T10:13:16.048390975Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15033","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539196}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T10:13:16.24232758Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539181,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T10:13:16.439692733Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539181,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 1
  at: "2026-12-29T10:13:16.511871313Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 1
  at: "2026-12-29T10:13:16.635900963Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539195}}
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
  changes: 1
  at: "2026-12-29T10:13:16.789170508Z"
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
  changes: 1
  at: "2026-12-29T10:13:16.904156571Z"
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
  changes: 1
  at: "2026-12-29T10:13:17.253369883Z"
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
  tool: host.wait
  args:
    seconds: 2
  changes: 1
  at: "2026-12-29T10:13:19.271324182Z"
  exit: 0
  stdout: |
    {"ended":1798539199}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 1
  at: "2026-12-29T10:13:19.299616665Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539195,"changed_at":1798539195}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: http.probe
  args:
    times: 2
  changes: 1
  at: "2026-12-29T10:13:20.322442801Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.689","bytes":49729,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.085","bytes":49729,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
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
  changes: 1
  at: "2026-12-29T10:13:23.338871172Z"
  exit: 0
  stdout: |
    {"ended":1798539203}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 1
  at: "2026-12-29T10:13:28.351545423Z"
  exit: 0
  stdout: |
    {"ended":1798539208}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: http.probe
  args:
    times: 3
  changes: 1
  at: "2026-12-29T10:13:29.05950249Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.101","bytes":49729,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.112","bytes":49729,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.075","bytes":49729,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
    {"failed":0}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: web.upstream_errors
  args:
    since: 1798539203
  changes: 1
  at: "2026-12-29T10:13:29.485114766Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/odd.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: web.replies
  args:
    since: 1798539188
  changes: 1
  at: "2026-12-29T10:13:29.762665135Z"
  exit: 0
  stdout: |
    {"total":17,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":4,"at":1798539190}}
    {"from":1798539185,"every":5,"counts":[1,3,0,0,0]}
    {"log":"/var/log/nginx/odd.access.log"}
