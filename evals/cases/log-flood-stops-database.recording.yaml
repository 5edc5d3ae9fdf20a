format: 1
fault:
  site: shop.test
  subject: /var/lib/mysql/php.log
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "false"
  db.busy on shop.test: unknown
  db.connections-used-up on shop.test: skipped
  db.index-missing on shop.test: unknown
  db.lock-waiters on shop.test: unknown
  db.mysql of host web1: "true"
  db.not-running on shop.test: fired for mariadb.service
  db.page-table-fails on shop.test: skipped
  db.read-only on shop.test: skipped
  db.refuses-site on shop.test: skipped
  db.repeated-scan on shop.test: unknown
  db.scan-holds-workers on shop.test: unknown
  db.service-stopped on shop.test: fired for shop.test
  db.table-crashed on shop.test: unknown
  db.tables-missing on shop.test: skipped
  db.unnumbered on shop.test: unknown
  disk.archives on web1: clear
  disk.binary-logs on web1: clear
  disk.cached-pages on web1: clear
  disk.crowded-folder on web1: clear
  disk.fails-requests on shop.test: unknown
  disk.full on web1: fired for /var/lib/mysql
  disk.fullest-folder on web1: fired for /var/lib/mysql
  disk.held-open on web1: clear
  disk.no-inodes on web1: clear
  disk.site-share on web1: clear
  disk.temporary-files on web1: clear
  disk.under-database on web1: fired for web1
  disk.under-php on web1: clear
  disk.under-redis on web1: clear
  disk.under-site on web1: clear
  files.block-requests on shop.test: unknown
  files.blocked on shop.test: unknown
  files.cut-short on shop.test: clear
  files.lost-prepend on shop.test: clear
  fpm php8.4-fpm.service: there
  fpm.not-running on php8.4-fpm.service: clear
  fpm.restarted-itself on php8.4-fpm.service: clear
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
  log.flooded on web1: fired for /var/lib/mysql/php.log
  log.on-full-disk on web1: fired for web1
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
  php.cache-at-fault on shop.test: unknown
  php.code-error on shop.test: unknown
  php.extension-missing on shop.test: unknown
  php.fails-apart on shop.test: clear
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site odd.test: "true"
  php.fpm of site shop.test: "true"
  php.lost-prepend on shop.test: unknown
  php.memory-limit on shop.test: unknown
  php.other-fatal on shop.test: unknown
  php.parent-lacks-name on shop.test: clear
  php.parse-error on shop.test: unknown
  php.plugin-ends-page on shop.test: clear
  php.plugins-conflict on shop.test: unknown
  php.stale-code on shop.test: skipped
  php.time-limit on shop.test: unknown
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
  redis.no-answer on shop.test: skipped
  redis.refuses-writes on shop.test: skipped
  redis.shared-keys on shop.test: clear
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.calls-itself on shop.test: skipped
  site.calls-out on shop.test: skipped
  site.database-errors on shop.test: unknown
  site.failing-writes on shop.test: unknown
  site.not-served on shop.test: clear
  site.starts-session on shop.test: skipped
  the calls of db.activity: "1"
  the calls of db.list_servers: "1"
  the calls of db.missing_indexes: "1"
  the calls of host.describe: "1"
  the calls of host.disks: "1"
  the calls of host.kernel_log: "1"
  the calls of host.large_logs: "1"
  the calls of host.unit_log: "1"
  the calls of host.unit_state: "1"
  the calls of host.weigh_disks: "1"
  the calls of http.probe: "1"
  the calls of http.view: "1"
  the calls of php.list_pools: "1"
  the calls of php.log: "1"
  the calls of php.watch_pool: "1"
  the calls of redis.list_servers: "1"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.replies: "1"
  the calls of web.traffic: "1"
  the calls of web.upstream_errors: "1"
  the calls of wp.errors: "1"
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
  the proposal of empty-log: snapshot [], do [host.empty_file(/var/lib/mysql/php.log, e04905634a6e)], undo [], validations 1, edits 0, cautions 0
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  traffic.checkouts on shop.test: clear
  traffic.crawler-flood on shop.test: clear
  traffic.facet-crawl on shop.test: clear
  traffic.login-flood on shop.test: clear
  traffic.lopsided on shop.test: clear
  traffic.ordinary on shop.test: clear
  traffic.polling on shop.test: clear
  traffic.scanner-flood on shop.test: clear
  web.access_log of site blog.test: "true"
  web.access_log of site odd.test: "true"
  web.access_log of site shop.test: "true"
  web.apache of host web1: "false"
  web.htaccess-rejected on shop.test: unknown
  web.limit-reached on shop.test: unknown
  web.nginx of host web1: "true"
  web.supported of site blog.test: "true"
  web.supported of site odd.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver nginx: "true"
  web.workers-crash on shop.test: unknown
  webserver nginx: there
  wordpress.wp_cli of host web1: "true"
  wp.answers-unavailable on shop.test: clear
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.maintenance-stuck on shop.test: clear
  wp.settings-unknown on shop.test: clear
  wp.updating on shop.test: clear
started_at: "2026-12-29T11:28:33.637905122Z"
run: e04905634a6e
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
      at: "2026-12-29T11:28:27.197363519Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:28:27.197363519Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:28:27.197363519Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:28:27.197363519Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:28:25.473421733Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:28:25.473421733Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:28:25.473421733Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:25.473421733Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:28:25.473421733Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:28:25.473421733Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:28:25.473421733Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:25.473421733Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    changed_at:
      value: 1798543698
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:28:25.049764038Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:28:25.049764038Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:28:25.049764038Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:25.049764038Z"
    hostname:
      value: eval-29435
      certainty: verified
      at: "2026-12-29T11:28:25.049764038Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:28:25.049764038Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:28:25.049764038Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:28:25.049764038Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:28:25.049764038Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:28:25.049764038Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:28:25.049764038Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:25.049764038Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:25.049764038Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:25.049764038Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:25.403407814Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:25.473421733Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:25.049764038Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:25.049764038Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:25.049764038Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:25.653140151Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:25.653024985Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:28:25.315873953Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:25.403407814Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:28:25.403407814Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:28:25.403407814Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:28:25.403407814Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:28:26.304600822Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:28:27.197363519Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:28:26.304600822Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543698
      certainty: inferred
      at: "2026-12-29T11:28:25.653024985Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:28:25.653024985Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:28:25.653024985Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:28:25.653024985Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:28:25.653024985Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:28:25.653024985Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:28:25.653024985Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:28:25.653024985Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:28:33.787007738Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-29435","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543713}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:28:33.998744411Z"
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
  at: "2026-12-29T11:28:34.088183019Z"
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
  at: "2026-12-29T11:28:34.16757554Z"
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
  at: "2026-12-29T11:28:34.185167409Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543710}}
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
  at: "2026-12-29T11:28:34.201306275Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543698,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:28:34.708524332Z"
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
  at: "2026-12-29T11:28:34.737519264Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":500,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"expires\",\"cache-control\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T11:28:34.807956232Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798543710,"changed_at":1798543710}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T11:28:35.124948143Z"
  exit: 0
  stdout: |
    {"replies":{"status":500,"seconds":"0.002","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.003","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.011","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798542813
  changes: 0
  at: "2026-12-29T11:28:35.557980702Z"
  exit: 0
  stdout: |
    {"total":8,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":5,"at":1798543715}}
    {"from":1798542810,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4,1]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T11:28:35.609982889Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":0.7,"requests":0,"busy":0.00,"on_cpu":0.00,"host_idle":0.00}
    {"worker_memory":10823680}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798542813
  changes: 0
  at: "2026-12-29T11:28:35.749939724Z"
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
    since: 1798542813
  changes: 0
  at: "2026-12-29T11:28:35.920389457Z"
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
    since: 1798542813
  changes: 0
  at: "2026-12-29T11:28:47.043003203Z"
  exit: 0
  stdout: |
    {"unread":"only the newest 65536 KiB of the window in /var/lib/mysql/php.log were read"}
    {"errors":{"kind":"warning","fatal":"false","text":"Warning: Undefined variable $prices","file":"/var/www/shop/wp-content/plugins/quick-gallery/quick-gallery.php","line":"7","part":"plugin","component":"quick-gallery","count":221473,"first":1798543712,"at":1798543712}}
    {"errors":{"kind":"warning","fatal":"false","text":"Warning: Trying to access array offset on null","file":"/var/www/shop/wp-content/plugins/quick-gallery/quick-gallery.php","line":"7","part":"plugin","component":"quick-gallery","count":221488,"first":1798543712,"at":1798543712}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_log
  args:
    unit: mariadb.service
    since: 1798542813
  changes: 0
  at: "2026-12-29T11:28:47.288334107Z"
  exit: 0
  stdout: |
    {"spells":{"result":"stopped","first":1798543707,"until":1798543710}}
    {"spells":{"result":"exit-code","first":1798543712,"until":1798543727}}
    {"complaints":{"text":"[ERROR] mariadbd: Error writing file './ddl_recovery.log' (Errcode: 28 \"?\")","at":1798543713}}
    {"complaints":{"text":"[ERROR] mariadbd: Error on close of '?' (Errcode: 9 \"?\")","at":1798543713}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T11:28:47.310202284Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T11:28:47.481072155Z"
  exit: 1
  stdout: ""
  stderr: |
    ERROR 2002 (HY000): Can't connect to local server through socket '/run/mysqld/mysqld.sock' (2)
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.missing_indexes
  args:
    schema: shop
    prefix: wp_
  changes: 0
  at: "2026-12-29T11:28:47.649663594Z"
  exit: 1
  stdout: ""
  stderr: |
    ERROR 2002 (HY000): Can't connect to local server through socket '/run/mysqld/mysqld.sock' (2)
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798543593
  changes: 0
  at: "2026-12-29T11:28:48.184580567Z"
  exit: 0
  stdout: |
    {"total":4}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798543701,"at":1798543701}}
    {"kinds":{"kind":"robot","name":"curl","count":4,"clients":1,"urls":2,"first":1798543701,"at":1798543713}}
    {"kinds":{"kind":"parameter","name":"password","count":1,"clients":1,"urls":1,"first":1798543701,"at":1798543701}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T11:28:48.399726267Z"
  exit: 0
  stdout: |
    {"at":1798543728}
    {"disks":{"mount":"/","uses":["site","logs","system","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":73838911488,"inodes":16777216,"free_inodes":16251296}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054615552,"inodes":819200,"free_inodes":819069}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2523160576,"inodes":409600,"free_inodes":409590}}
    {"disks":{"mount":"/var/lib/mysql","uses":["database"],"sites":[],"size":297795584,"free":0,"inodes":3085148,"free_inodes":3084860}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T11:28:48.494672341Z"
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
  at: "2026-12-29T11:28:48.596356951Z"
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
  at: "2026-12-29T11:28:49.716330744Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":22881280}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798542813
  changes: 0
  at: "2026-12-29T11:28:49.827140962Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.weigh_disks
  args:
    mounts:
    - /var/lib/mysql
  changes: 0
  at: "2026-12-29T11:28:50.357205752Z"
  exit: 0
  stdout: |
    {"scans":{"mount":"/var/lib/mysql","files":281,"fullest":"/var/lib/mysql","fullest_size":297795584,"crowded":"/var/lib/mysql","crowded_files":281,"largest":"/var/lib/mysql/php.log","largest_size":137211904}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.large_logs
  changes: 0
  at: "2026-12-29T11:28:51.502480588Z"
  exit: 0
  stdout: |
    {"logs":{"path":"/var/lib/mysql/php.log","mount":"/var/lib/mysql","bytes":137211904,"growth":0,"written":1798543713,"site":"shop.test","message":"PHP Warning:  Undefined variable $prices in /var/www/shop/wp-content/plugins/quick-gallery/quick-gallery.php on line 7","component":"quick-gallery","share":0.50,"timely":true}}
