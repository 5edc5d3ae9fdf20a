format: 1
fault:
  site: shop.test
  subject: reports
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  anomaly.host-changed on shop.test: fired for /etc/alternatives/php-fpm.sock, /etc/hostname, /etc/hosts, /etc/machine-id, /etc/ssh/ssh_host_rsa_key, /etc/ssh/ssh_host_rsa_key.pub, /etc/ssh/ssh_host_ed25519_key, /etc/ssh/ssh_host_ed25519_key.pub
  anomaly.new-error on shop.test: clear
  anomaly.site-changed on shop.test: fired for /var/www/shop/xmlrpc.php, /var/www/shop/wp-trackback.php, /var/www/shop/wp-signup.php, /var/www/shop/wp-settings.php, /var/www/shop/wp-mail.php, /var/www/shop/wp-login.php
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "true"
  db.busy on shop.test: clear
  db.connections-used-up on shop.test: fired for reports
  db.connections-used-up on shop.test after the change: clear
  db.lock-waiters on shop.test: clear
  db.mysql of host web1: "true"
  db.not-running on shop.test: clear
  db.page-table-fails on shop.test: clear
  db.read-only on shop.test: clear
  db.refuses-site on shop.test: clear
  db.repeated-scan on shop.test: clear
  db.scan-holds-workers on shop.test: clear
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
  redis.no-answer on shop.test: skipped
  redis.refuses-writes on shop.test: skipped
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
  the calls of db.activity: "1"
  the calls of db.end_idle_sessions: "1"
  the calls of db.list_servers: "4"
  the calls of db.status: "1"
  the calls of host.changes: "1"
  the calls of host.describe: "4"
  the calls of host.wait: "2"
  the calls of http.probe: "4"
  the calls of http.view: "1"
  the calls of php.list_pools: "4"
  the calls of php.watch_pool: "1"
  the calls of redis.list_servers: "4"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.replies: "2"
  the calls of web.upstream_errors: "2"
  the calls of wp.changes: "1"
  the calls of wp.database: "2"
  the calls of wp.errors: "3"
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
  the proposal of end-idle-sessions: snapshot [], do [db.end_idle_sessions(reports, 10)], undo [], validations 2, edits 0, cautions 1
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
started_at: "2026-12-29T17:41:56.522210876Z"
run: 29cfc4e79770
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
      at: "2026-12-29T17:41:45.294779747Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T17:41:45.294779747Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T17:41:45.294779747Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T17:41:45.294779747Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T17:41:43.168777645Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T17:41:43.168777645Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T17:41:43.168777645Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.168777645Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T17:41:43.168777645Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T17:41:43.168777645Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T17:41:43.168777645Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.168777645Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    changed_at:
      value: 1798566095
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T17:41:42.727993953Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T17:41:42.727993953Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T17:41:42.727993953Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:42.727993953Z"
    hostname:
      value: eval-524
      certainty: verified
      at: "2026-12-29T17:41:42.727993953Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T17:41:42.727993953Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T17:41:42.727993953Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T17:41:42.727993953Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T17:41:42.727993953Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T17:41:42.727993953Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T17:41:42.727993953Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:42.727993953Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:42.727993953Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:42.727993953Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.149142092Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.168777645Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:42.727993953Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:42.727993953Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:42.727993953Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:43.320712645Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.320671528Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.252925372Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.149142092Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T17:41:43.149142092Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T17:41:43.149142092Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T17:41:43.149142092Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T17:41:44.12519826Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T17:41:45.294779747Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:41:44.12519826Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798566095
      certainty: inferred
      at: "2026-12-29T17:41:43.320671528Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T17:41:43.320671528Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T17:41:43.320671528Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T17:41:43.320671528Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T17:41:43.320671528Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T17:41:43.320671528Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T17:41:43.320671528Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T17:41:43.320671528Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T17:41:56.630964059Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-524","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566116}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T17:41:56.878948983Z"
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
  at: "2026-12-29T17:41:56.944422626Z"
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
  at: "2026-12-29T17:41:56.965800952Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":12}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: "2026-12-29T17:41:56.980318836Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798566095}}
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
  at: "2026-12-29T17:41:57.04167414Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566095,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T17:41:57.367342371Z"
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
  at: "2026-12-29T17:41:57.384406632Z"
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
  at: "2026-12-29T17:41:57.683506393Z"
  exit: 0
  stdout: |
    {"replies":{"status":500,"seconds":"0.001","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.001","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.002","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798565216
  changes: 0
  at: "2026-12-29T17:41:58.114757453Z"
  exit: 0
  stdout: |
    {"total":8,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":5,"at":1798566117}}
    {"from":1798565215,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,4]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798565216
  changes: 0
  at: "2026-12-29T17:41:58.148423558Z"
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
    since: 1798565216
  changes: 0
  at: "2026-12-29T17:41:58.569979631Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T17:41:58.640887605Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-29T17:41:59.488667959Z"
  exit: 0
  stdout: |
    {"user":"shop"}
    {"error":1040,"no_such_host":false,"read_only":false}
    {"home":"","siteurl":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T17:41:59.609659369Z"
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
  at: "2026-12-29T17:41:59.624874328Z"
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
  at: "2026-12-29T17:42:00.426999204Z"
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
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T17:42:00.737340888Z"
  exit: 0
  stdout: |
    {"data":88555520}
    {"max_connections":12,"buffer_pool":134217728}
    {"holders":{"user":"reports","connections":12,"idle":12,"oldest":13}}
    {"disk_reads":0,"reads":0}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T17:42:01.543995553Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":0.6,"requests":0,"busy":0.00,"on_cpu":0.00,"host_idle":0.31}
    {"worker_memory":4067328}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T17:42:03.399508045Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.changes
  args:
    since: 1798543616
  changes: 0
  at: "2026-12-29T17:42:03.699570157Z"
  exit: 0
  stdout: |
    {"changes":{"kind":"file","name":"/etc/alternatives/php-fpm.sock","at":1798566095}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key.pub","at":1798566094}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key","at":1798566094}}
    {"changes":{"kind":"file","name":"/etc/machine-id","at":1798566094}}
    {"changes":{"kind":"file","name":"/etc/hosts","at":1798566094}}
    {"changes":{"kind":"file","name":"/etc/hostname","at":1798566094}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key.pub","at":1798566093}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key","at":1798566093}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798543616
  changes: 0
  at: "2026-12-29T17:42:04.127343948Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.changes
  args:
    since: 1798543616
  changes: 0
  at: "2026-12-29T17:42:04.161648629Z"
  exit: 0
  stdout: |
    {"changes":{"part":"/var/www/shop/xmlrpc.php","file":"/var/www/shop/xmlrpc.php","files":1,"code":true,"at":1798564992}}
    {"changes":{"part":"/var/www/shop/wp-trackback.php","file":"/var/www/shop/wp-trackback.php","files":1,"code":true,"at":1798564992}}
    {"changes":{"part":"/var/www/shop/wp-signup.php","file":"/var/www/shop/wp-signup.php","files":1,"code":true,"at":1798564992}}
    {"changes":{"part":"/var/www/shop/wp-settings.php","file":"/var/www/shop/wp-settings.php","files":1,"code":true,"at":1798564992}}
    {"changes":{"part":"/var/www/shop/wp-mail.php","file":"/var/www/shop/wp-mail.php","files":1,"code":true,"at":1798564992}}
    {"changes":{"part":"/var/www/shop/wp-login.php","file":"/var/www/shop/wp-login.php","files":1,"code":true,"at":1798564992}}
    {"changes":{"part":"/var/www/shop/wp-load.php","file":"/var/www/shop/wp-load.php","files":1,"code":true,"at":1798564992}}
    {"changes":{"part":"/var/www/shop/wp-links-opml.php","file":"/var/www/shop/wp-links-opml.php","files":1,"code":true,"at":1798564992}}
    {"changes":{"part":"/var/www/shop/wp-includes/","file":"/var/www/shop/wp-includes/wp-diff.php","files":592,"code":true,"at":1798564992}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T17:42:04.229729362Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-524","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566124}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T17:42:04.449887521Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566095,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T17:42:04.691640671Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566095,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T17:42:04.779866351Z"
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
  at: "2026-12-29T17:42:05.010769572Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798566095}}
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
  at: "2026-12-29T17:42:05.19146207Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":12}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T17:42:05.478849197Z"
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
  at: "2026-12-29T17:42:05.953648239Z"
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
  at: "2026-12-29T17:42:06.052050357Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-524","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566126}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T17:42:06.364711552Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566095,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T17:42:06.657236787Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566095,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T17:42:06.793191064Z"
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
  at: "2026-12-29T17:42:07.032493617Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798566095}}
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
  at: "2026-12-29T17:42:07.179497096Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":12}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T17:42:07.301142019Z"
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
  at: "2026-12-29T17:42:07.94665418Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.end_idle_sessions
  args:
    account: reports
    seconds: 10
  changes: 0
  at: "2026-12-29T17:42:08.266696892Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 1
  at: "2026-12-29T17:42:09.095074908Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-524","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566129}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T17:42:09.484343425Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566095,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T17:42:09.996724743Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798566095,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 1
  at: "2026-12-29T17:42:10.127399569Z"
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
  at: "2026-12-29T17:42:10.27034913Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798566095}}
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
  at: "2026-12-29T17:42:10.458568015Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":12}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 1
  at: "2026-12-29T17:42:10.669515033Z"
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
  at: "2026-12-29T17:42:11.136555403Z"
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
  changes: 1
  at: "2026-12-29T17:42:11.571121848Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.055","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.083","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T17:42:14.602068662Z"
  exit: 0
  stdout: |
    {"ended":1798566134}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 1
  at: "2026-12-29T17:42:19.627806488Z"
  exit: 0
  stdout: |
    {"ended":1798566139}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 1
  at: "2026-12-29T17:42:20.091099183Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.042","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.042","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.040","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798566134
  changes: 1
  at: "2026-12-29T17:42:20.28522214Z"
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
    since: 1798566116
  changes: 1
  at: "2026-12-29T17:42:20.457939249Z"
  exit: 0
  stdout: |
    {"total":17,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":4,"at":1798566117}}
    {"from":1798566115,"every":5,"counts":[4,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 1
  at: "2026-12-29T17:42:20.988139761Z"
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
  tool: http.probe
  args:
    times: 3
  changes: 1
  at: "2026-12-29T17:42:21.08129087Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.085","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.064","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.054","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  tool: wp.errors
  args:
    since: 1798566129
  changes: 1
  at: "2026-12-29T17:42:21.666734736Z"
  exit: 0
  stdout: ""
