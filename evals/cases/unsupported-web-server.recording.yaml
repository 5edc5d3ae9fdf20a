format: 1
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  anomaly.host-changed on shop.test: fired for /etc/alternatives/php-fpm.sock, /etc/hostname, /etc/hosts, /etc/machine-id, /etc/ssh/ssh_host_rsa_key, /etc/ssh/ssh_host_rsa_key.pub, /etc/ssh/ssh_host_ed25519_key, /etc/ssh/ssh_host_ed25519_key.pub
  anomaly.new-error on shop.test: unknown
  anomaly.site-changed on shop.test: fired for /var/www/shop/public_html/xmlrpc.php, /var/www/shop/public_html/wp-trackback.php, /var/www/shop/public_html/wp-signup.php, /var/www/shop/public_html/wp-settings.php, /var/www/shop/public_html/wp-mail.php, /var/www/shop/public_html/wp-login.php
  cache.redis of host web1: "false"
  copy /var/www/shop/public_html.old: there
  database mariadb: there
  db.admin of database mariadb: "true"
  db.busy on shop.test: unknown
  db.connections-used-up on shop.test: clear
  db.index-missing on shop.test: clear
  db.lock-waiters on shop.test: clear
  db.mysql of host web1: "true"
  db.not-running on shop.test: clear
  db.page-table-fails on shop.test: clear
  db.read-only on shop.test: clear
  db.refuses-site on shop.test: clear
  db.repeated-scan on shop.test: clear
  db.scan-holds-workers on shop.test: clear
  db.service-stopped on shop.test: clear
  db.table-crashed on shop.test: unknown
  db.tables-missing on shop.test: clear
  db.unnumbered on shop.test: unknown
  disk.fails-requests on shop.test: unknown
  disk.full on web1: clear
  disk.no-inodes on web1: clear
  disk.under-database on web1: clear
  disk.under-php on web1: clear
  disk.under-redis on web1: clear
  disk.under-site on web1: clear
  files.block-requests on shop.test: unknown
  files.blocked on shop.test: unknown
  files.cut-short on shop.test: unknown
  files.lost-prepend on shop.test: unknown
  fpm php8.4-fpm.service: there
  host web1: there
  http.assets-missing on shop.test: clear
  http.bad-gateway on shop.test: clear
  http.broken-page on shop.test: clear
  http.endless-redirect on shop.test: clear
  http.error-page on shop.test: clear
  http.failed-requests on shop.test: skipped
  http.installer on shop.test: clear
  http.no-answer on shop.test: clear
  http.past-errors on shop.test: unknown
  http.php-unproven on shop.test: clear
  http.php-unreachable on shop.test: skipped
  http.server-errors on shop.test: skipped
  http.slow on shop.test: clear
  http.turned-away on shop.test: clear
  http.upstream-errors on shop.test: unknown
  init.systemd of host web1: "true"
  mail.failing on shop.test: unknown
  outside.cdn-fails on shop.test: clear
  outside.origin-answers on shop.test: clear
  outside.unreachable on shop.test: clear
  outside.wrong-address on shop.test: clear
  php.cache-at-fault on shop.test: unknown
  php.code-error on shop.test: unknown
  php.extension-missing on shop.test: unknown
  php.fails-apart on shop.test: skipped
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "false"
  php.fpm of site shop.test: "false"
  php.lost-prepend on shop.test: unknown
  php.memory-limit on shop.test: unknown
  php.other-fatal on shop.test: unknown
  php.parent-lacks-name on shop.test: skipped
  php.parse-error on shop.test: unknown
  php.plugin-ends-page on shop.test: skipped
  php.plugins-conflict on shop.test: unknown
  php.stale-code on shop.test: unknown
  php.time-limit on shop.test: unknown
  pool blog: there
  pool shop: there
  pool www: there
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis.no-answer on shop.test: skipped
  redis.refuses-writes on shop.test: skipped
  redis.shared-keys on shop.test: clear
  site blog.test: there
  site shop.test: there
  site.database-errors on shop.test: unknown
  site.failing-writes on shop.test: unknown
  site.not-served on shop.test: clear
  the calls of db.activity: "1"
  the calls of db.list_servers: "1"
  the calls of db.missing_indexes: "1"
  the calls of host.changes: "2"
  the calls of host.describe: "1"
  the calls of host.disks: "1"
  the calls of host.kernel_log: "1"
  the calls of host.mail_queue: "1"
  the calls of http.probe: "1"
  the calls of http.view: "1"
  the calls of php.list_pools: "1"
  the calls of redis.list_servers: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.traffic: "1"
  the calls of web.upstream_errors: "1"
  the calls of wp.changes: "1"
  the calls of wp.database: "1"
  the calls of wp.errors: "2"
  the calls of wp.files: "1"
  the calls of wp.list_sites: "1"
  the database of site blog.test: local (verified)
  the database of site shop.test: local (verified)
  the fpm of pool blog: php8.4-fpm.service (verified)
  the fpm of pool shop: php8.4-fpm.service (verified)
  the fpm of pool www: php8.4-fpm.service (verified)
  the webserver of site blog.test: lighttpd (verified)
  the webserver of site shop.test: lighttpd (verified)
  traffic.checkouts on shop.test: unknown
  traffic.crawler-flood on shop.test: unknown
  traffic.facet-crawl on shop.test: unknown
  traffic.login-flood on shop.test: unknown
  traffic.lopsided on shop.test: unknown
  traffic.ordinary on shop.test: unknown
  traffic.polling on shop.test: unknown
  traffic.scanner-flood on shop.test: unknown
  web.access_log of site blog.test: "false"
  web.access_log of site shop.test: "false"
  web.apache of host web1: "false"
  web.htaccess-rejected on shop.test: unknown
  web.limit-reached on shop.test: unknown
  web.module-crashed on shop.test: clear
  web.nginx of host web1: "false"
  web.not-running on shop.test: clear
  web.package-changed on shop.test: fired for shop.test
  web.supported of site blog.test: "false"
  web.supported of site shop.test: "false"
  web.supported of webserver lighttpd: "false"
  web.workers-crash on shop.test: unknown
  webserver lighttpd: there
  wordpress.wp_cli of host web1: "true"
  wp.answers-unavailable on shop.test: clear
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.maintenance-stuck on shop.test: unknown
  wp.settings-unknown on shop.test: clear
  wp.updating on shop.test: unknown
started_at: "2026-12-31T04:41:52.412407569Z"
run: 33f4023b1c2d
inventory:
- host: web1
  kind: copy
  key: /var/www/shop/public_html.old
  name: /var/www/shop/public_html.old
  adapter: wordpress-contents
  facts:
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-31T04:41:52.400369136Z"
    path:
      value: /var/www/shop/public_html.old
      certainty: verified
      at: "2026-12-31T04:41:52.400369136Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:41:52.400369136Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-31T04:41:52.400369136Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-31T04:41:52.400369136Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:41:52.400369136Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:41:52.400369136Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-31T04:41:51.529682702Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-31T04:41:51.529682702Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-31T04:41:51.529682702Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:51.529682702Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-31T04:41:51.529682702Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-31T04:41:51.529682702Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-31T04:41:51.529682702Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:51.529682702Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    changed_at:
      value: 1798692108
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-31T04:41:51.307273829Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-31T04:41:51.307273829Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-31T04:41:51.307273829Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-31T04:41:51.307273829Z"
    hostname:
      value: eval-10115
      certainty: verified
      at: "2026-12-31T04:41:51.307273829Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-31T04:41:51.307273829Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-31T04:41:51.307273829Z"
    memory:
      value: 25273532416
      certainty: verified
      at: "2026-12-31T04:41:51.307273829Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-31T04:41:51.307273829Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-31T04:41:51.307273829Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-31T04:41:51.307273829Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.307273829Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.307273829Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:51.307273829Z"
    cache.redis:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.390090986Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:51.529682702Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:51.307273829Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:51.307273829Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:51.307273829Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.46242487Z"
    web.nginx:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.462386082Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    listen:
      value: /run/php/php8.4-fpm-blog.sock
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:41:51.51230795Z"
- host: web1
  kind: site
  key: /srv/blog
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    address:
      value: "127.0.0.1"
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:41:52.400369136Z"
    aliases:
      value: []
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    config:
      value: /srv/blog/wp-config.php
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    content:
      value: /srv/blog/wp-content
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    core:
      value: /srv/blog
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    handler:
      value: other
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:41:52.400369136Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    path:
      value: /srv/blog
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:41:52.400369136Z"
    port:
      value: 80
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    real_path:
      value: /srv/blog
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    scheme:
      value: http
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    served_by:
      value: lighttpd
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:41:52.400369136Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:41:52.400369136Z"
    upstream_local:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    upstream_open:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    upstreams:
      value: []
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    vhost:
      value: /etc/lighttpd/conf-available/50-blog.test.conf
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
  capabilities:
    php.fpm:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    web.access_log:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    web.supported:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    webserver:
      value: lighttpd
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
- host: web1
  kind: site
  key: /var/www/shop/public_html
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    address:
      value: "127.0.0.1"
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:41:52.400369136Z"
    aliases:
      value: []
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    config:
      value: /var/www/shop/public_html/wp-config.php
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    content:
      value: /var/www/shop/public_html/wp-content
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    core:
      value: /var/www/shop/public_html
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    handler:
      value: other
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:41:52.400369136Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    path:
      value: /var/www/shop/public_html
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      - active: true
        name: checkout
        version: "3.2.1"
      certainty: verified
      at: "2026-12-31T04:41:52.400369136Z"
    port:
      value: 80
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    real_path:
      value: /var/www/shop/public_html
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    scheme:
      value: http
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    served_by:
      value: lighttpd
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:41:52.400369136Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:41:52.400369136Z"
    upstream_local:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    upstream_open:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    upstreams:
      value: []
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    vhost:
      value: /etc/lighttpd/conf-available/50-shop.test.conf
      certainty: inferred
      at: "2026-12-31T04:41:51.824587709Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
  capabilities:
    php.fpm:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    web.access_log:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    web.supported:
      value: false
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
    webserver:
      value: lighttpd
      certainty: verified
      at: "2026-12-31T04:41:51.824587709Z"
- host: web1
  kind: webserver
  key: lighttpd
  name: lighttpd
  adapter: web
  facts:
    changed_at:
      value: 1798692108
      certainty: inferred
      at: "2026-12-31T04:41:51.450904275Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-31T04:41:51.450904275Z"
    supported:
      value: false
      certainty: inferred
      at: "2026-12-31T04:41:51.450904275Z"
    unit:
      value: lighttpd.service
      certainty: inferred
      at: "2026-12-31T04:41:51.450904275Z"
  capabilities:
    web.supported:
      value: false
      certainty: inferred
      at: "2026-12-31T04:41:51.450904275Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T04:41:52.533483329Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-10115","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798692112}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-31T04:41:52.64061083Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T04:41:52.671924011Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: "2026-12-31T04:41:52.703212815Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798692108}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"/run/php/php8.4-fpm-blog.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-31T04:41:52.708177897Z"
  exit: 0
  stdout: |
    {"found":true}
    {"servers":{"name":"lighttpd","unit":"lighttpd.service","running":true,"changed_at":1798692108}}
    {"unread":"the web server lighttpd is not supported, so its configuration and logs are not read"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-31T04:41:52.737680674Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-31T04:41:53.077204762Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/srv/blog","domain":"blog.test","aliases":[],"root":"/srv/blog","real_root":"/srv/blog","owner":"blog","user":"","server":"lighttpd","supported":false,"front":"","handler":"other","file":"/etc/lighttpd/conf-available/50-blog.test.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":[],"upstream_open":false,"upstream_local":false,"error_log":"","access_log":"","installed":true,"layout":"standard","core":"/srv/blog","config":"/srv/blog/wp-config.php","content":"/srv/blog/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop/public_html","domain":"shop.test","aliases":[],"root":"/var/www/shop/public_html","real_root":"/var/www/shop/public_html","owner":"shop","user":"","server":"lighttpd","supported":false,"front":"","handler":"other","file":"/etc/lighttpd/conf-available/50-shop.test.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":[],"upstream_open":false,"upstream_local":false,"error_log":"","access_log":"","installed":true,"layout":"standard","core":"/var/www/shop/public_html","config":"/var/www/shop/public_html/wp-config.php","content":"/var/www/shop/public_html/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop/public_html
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-31T04:41:53.142418805Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":200,\"server\":\"lighttpd/1.4.79\",\"headers\":[\"content-type\",\"link\",\"accept-ranges\",\"content-length\",\"date\",\"server\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop/public_html
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-31T04:41:53.534759228Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.036","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.048","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.038","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":0}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /var/www/shop/public_html
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798691212
  changes: 0
  at: "2026-12-31T04:41:53.677142774Z"
  exit: 1
  stdout: ""
  stderr: |
    the web server lighttpd is not supported, so its configuration and logs are not read
- target:
    host: web1
    kind: site
    key: /var/www/shop/public_html
    name: shop.test
  tool: wp.errors
  args:
    since: 1798691212
  changes: 0
  at: "2026-12-31T04:41:53.678983722Z"
  exit: 1
  stdout: ""
  stderr: |
    the web server lighttpd is not supported, so its configuration and logs are not read
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798691212
  changes: 0
  at: "2026-12-31T04:41:53.804910199Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.changes
  args:
    since: 1798086412
  changes: 0
  at: "2026-12-31T04:41:54.03814471Z"
  exit: 0
  stdout: |
    {"changes":{"kind":"package","name":"redis-tools (remove)","at":1798692101}}
    {"changes":{"kind":"package","name":"redis-server (remove)","at":1798692100}}
    {"changes":{"kind":"package","name":"nginx-common (remove)","at":1798692100}}
    {"changes":{"kind":"package","name":"nginx (remove)","at":1798692100}}
    {"changes":{"kind":"package","name":"lighttpd (install to 1.4.79-2)","at":1798692098}}
    {"changes":{"kind":"file","name":"/etc/alternatives/php-fpm.sock","at":1798692108}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key.pub","at":1798692107}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key","at":1798692107}}
    {"changes":{"kind":"file","name":"/etc/machine-id","at":1798692107}}
    {"changes":{"kind":"file","name":"/etc/hosts","at":1798692107}}
    {"changes":{"kind":"file","name":"/etc/hostname","at":1798692107}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key.pub","at":1798692106}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key","at":1798692106}}
- target:
    host: web1
    kind: site
    key: /var/www/shop/public_html
    name: shop.test
  tool: web.traffic
  args:
    since: 1798691992
  changes: 0
  at: "2026-12-31T04:41:54.113443355Z"
  exit: 1
  stdout: ""
  stderr: |
    the web server lighttpd is not supported, so its configuration and logs are not read
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-31T04:41:54.170273911Z"
  exit: 0
  stdout: |
    {"at":1798692114}
    {"disks":{"mount":"/","uses":["system","database","temporary","logs"],"sites":[],"size":97572749312,"free":73042579456,"inodes":16777216,"free_inodes":16287569}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054611456,"inodes":819200,"free_inodes":819066}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409587}}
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
  at: "2026-12-31T04:41:54.39799771Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: site
    key: /var/www/shop/public_html
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-31T04:41:54.61179998Z"
  exit: 1
  stdout: ""
  stderr: |
    the user that runs the PHP of shop.test is not known
- target:
    host: web1
    kind: site
    key: /var/www/shop/public_html
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-31T04:41:54.651873667Z"
  exit: 0
  stdout: |
    {"user":"shop"}
    {"error":0,"no_such_host":false,"read_only":false}
    {"home":"http://shop.test","siteurl":"http://shop.test"}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-31T04:41:56.832291561Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.mail_queue
  args:
    since: 1798691212
  changes: 0
  at: "2026-12-31T04:41:56.877445746Z"
  exit: 0
  stdout: |
    {"waiting":0,"recent":0}
    {"reason":""}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.changes
  args:
    since: 1798669612
  changes: 0
  at: "2026-12-31T04:41:57.122123807Z"
  exit: 0
  stdout: |
    {"changes":{"kind":"package","name":"redis-tools (remove)","at":1798692101}}
    {"changes":{"kind":"package","name":"redis-server (remove)","at":1798692100}}
    {"changes":{"kind":"package","name":"nginx-common (remove)","at":1798692100}}
    {"changes":{"kind":"package","name":"nginx (remove)","at":1798692100}}
    {"changes":{"kind":"package","name":"lighttpd (install to 1.4.79-2)","at":1798692098}}
    {"changes":{"kind":"file","name":"/etc/alternatives/php-fpm.sock","at":1798692108}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key.pub","at":1798692107}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key","at":1798692107}}
    {"changes":{"kind":"file","name":"/etc/machine-id","at":1798692107}}
    {"changes":{"kind":"file","name":"/etc/hosts","at":1798692107}}
    {"changes":{"kind":"file","name":"/etc/hostname","at":1798692107}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key.pub","at":1798692106}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key","at":1798692106}}
- target:
    host: web1
    kind: site
    key: /var/www/shop/public_html
    name: shop.test
  tool: wp.errors
  args:
    since: 1798669612
  changes: 0
  at: "2026-12-31T04:41:57.124745159Z"
  exit: 1
  stdout: ""
  stderr: |
    the web server lighttpd is not supported, so its configuration and logs are not read
- target:
    host: web1
    kind: site
    key: /var/www/shop/public_html
    name: shop.test
  tool: wp.changes
  args:
    since: 1798669612
  changes: 0
  at: "2026-12-31T04:41:57.483802788Z"
  exit: 0
  stdout: |
    {"changes":{"part":"/var/www/shop/public_html/xmlrpc.php","file":"/var/www/shop/public_html/xmlrpc.php","files":1,"code":true,"at":1798692104}}
    {"changes":{"part":"/var/www/shop/public_html/wp-trackback.php","file":"/var/www/shop/public_html/wp-trackback.php","files":1,"code":true,"at":1798692104}}
    {"changes":{"part":"/var/www/shop/public_html/wp-signup.php","file":"/var/www/shop/public_html/wp-signup.php","files":1,"code":true,"at":1798692104}}
    {"changes":{"part":"/var/www/shop/public_html/wp-settings.php","file":"/var/www/shop/public_html/wp-settings.php","files":1,"code":true,"at":1798692104}}
    {"changes":{"part":"/var/www/shop/public_html/wp-mail.php","file":"/var/www/shop/public_html/wp-mail.php","files":1,"code":true,"at":1798692104}}
    {"changes":{"part":"/var/www/shop/public_html/wp-login.php","file":"/var/www/shop/public_html/wp-login.php","files":1,"code":true,"at":1798692104}}
    {"changes":{"part":"/var/www/shop/public_html/wp-load.php","file":"/var/www/shop/public_html/wp-load.php","files":1,"code":true,"at":1798692104}}
    {"changes":{"part":"/var/www/shop/public_html/wp-links-opml.php","file":"/var/www/shop/public_html/wp-links-opml.php","files":1,"code":true,"at":1798692104}}
    {"changes":{"part":"/var/www/shop/public_html/wp-includes/","file":"/var/www/shop/public_html/wp-includes/wp-diff.php","files":592,"code":true,"at":1798692104}}
