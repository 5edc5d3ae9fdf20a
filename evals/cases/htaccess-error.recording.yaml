format: 1
fault:
  site: shop.test
  subject: /var/www/shop/.htaccess
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "false"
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
  fpm php8.2-fpm.service: there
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
  php.fpm of site secure.test: "true"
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
  pool secure: there
  pool shop: there
  pool www: there
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  site blog.test: there
  site secure.test: there
  site shop.test: there
  site.database-errors on shop.test: clear
  site.failing-writes on shop.test: clear
  site.not-served on shop.test: clear
  the calls of db.list_servers: "1"
  the calls of host.describe: "1"
  the calls of http.probe: "1"
  the calls of http.view: "1"
  the calls of php.list_pools: "1"
  the calls of redis.list_servers: "1"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.replies: "1"
  the calls of web.upstream_errors: "1"
  the calls of wp.database: "1"
  the calls of wp.errors: "1"
  the calls of wp.files: "1"
  the calls of wp.list_sites: "1"
  the calls of wp.php: "1"
  the calls of wp.rehearse: "1"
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
  the webserver of site blog.test: nginx (verified)
  the webserver of site secure.test: apache (verified)
  the webserver of site shop.test: apache (verified)
  web.access_log of site blog.test: "true"
  web.access_log of site secure.test: "true"
  web.access_log of site shop.test: "true"
  web.apache of host web1: "true"
  web.htaccess-rejected on shop.test: fired for /var/www/shop/.htaccess
  web.limit-reached on shop.test: clear
  web.nginx of host web1: "true"
  web.supported of site blog.test: "true"
  web.supported of site secure.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver apache: "true"
  web.supported of webserver nginx: "true"
  web.workers-crash on shop.test: clear
  webserver apache: there
  webserver nginx: there
  wordpress.wp_cli of host web1: "true"
  wp.answers-unavailable on shop.test: clear
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.maintenance-stuck on shop.test: clear
  wp.settings-unknown on shop.test: clear
  wp.updating on shop.test: clear
started_at: "2026-12-27T11:47:12.488068805Z"
run: d351862367ab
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
      at: "2026-12-27T11:47:07.399973725Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-27T11:47:07.399973725Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-27T11:47:07.399973725Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:07.399973725Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-27T11:47:07.399973725Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-27T11:47:07.399973725Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-27T11:47:07.399973725Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:07.399973725Z"
- host: web1
  kind: fpm
  key: php8.2-fpm.service
  name: php8.2-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.2
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    changed_at:
      value: 1798372016
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    config:
      value: /etc/php/8.2/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    unit:
      value: php8.2-fpm.service
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    version:
      value: "8.2"
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    changed_at:
      value: 1798372016
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-27T11:47:06.114547361Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-27T11:47:06.114547361Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-27T11:47:06.114547361Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-27T11:47:06.114547361Z"
    hostname:
      value: eval-13469
      certainty: verified
      at: "2026-12-27T11:47:06.114547361Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-27T11:47:06.114547361Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-27T11:47:06.114547361Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-27T11:47:06.114547361Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-27T11:47:06.114547361Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-27T11:47:06.114547361Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-27T11:47:06.114547361Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-27T11:47:06.114547361Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-27T11:47:06.114547361Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:06.114547361Z"
    cache.redis:
      value: false
      certainty: verified
      at: "2026-12-27T11:47:07.074602804Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:07.399973725Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:06.114547361Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:06.114547361Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:06.114547361Z"
    web.apache:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:07.947191677Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:07.946831867Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
- host: web1
  kind: pool
  key: php8.2-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.2/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    listen:
      value: /run/php/php8.2-fpm-shop.sock
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    unit:
      value: php8.2-fpm.service
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
  links:
    fpm:
      value: php8.2-fpm.service
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
- host: web1
  kind: pool
  key: php8.2-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.2/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    listen:
      value: /run/php/php8.2-fpm.sock
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    unit:
      value: php8.2-fpm.service
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
  links:
    fpm:
      value: php8.2-fpm.service
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/secure
  name: secure
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/secure.conf
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    listen:
      value: /run/php/php8.4-fpm-secure.sock
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    user:
      value: secure
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:47:07.895491998Z"
- host: web1
  kind: site
  key: /var/www/blog
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    config:
      value: /var/www/blog/wp-config.php
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    content:
      value: /var/www/blog/wp-content
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    core:
      value: /var/www/blog
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    path:
      value: /var/www/blog
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-27T11:47:11.524896737Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    real_path:
      value: /var/www/blog
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-27T11:47:11.524896737Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-27T11:47:11.524896737Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
- host: web1
  kind: site
  key: /var/www/secure
  name: secure.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/secure.access.log
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    config:
      value: /var/www/secure/wp-config.php
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    content:
      value: /var/www/secure/wp-content
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    core:
      value: /var/www/secure
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    db_name:
      value: secure
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    error_log:
      value: /var/log/apache2/secure.error.log
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    front:
      value: nginx
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    owner:
      value: secure
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    path:
      value: /var/www/secure
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-27T11:47:11.524896737Z"
    port:
      value: 443
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    real_path:
      value: /var/www/secure
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    scheme:
      value: https
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-27T11:47:11.524896737Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-27T11:47:11.524896737Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-secure.sock
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    user:
      value: secure
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    vhost:
      value: /etc/apache2/sites-available/secure.test.conf
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    pool:
      value: php8.4-fpm.service/secure
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    aliases:
      value:
      - www.shop.test
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    error_log:
      value: /var/log/apache2/shop.error.log
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    front:
      value: nginx
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      - active: true
        name: checkout
        version: "3.2.1"
      certainty: verified
      at: "2026-12-27T11:47:11.524896737Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-27T11:47:11.524896737Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-27T11:47:09.66461354Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-27T11:47:11.524896737Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    upstreams:
      value:
      - /run/php/php8.2-fpm-shop.sock
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    vhost:
      value: /etc/apache2/sites-available/shop.test.conf
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    pool:
      value: php8.2-fpm.service/shop
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-27T11:47:09.66461354Z"
- host: web1
  kind: webserver
  key: apache
  name: apache
  adapter: apache
  facts:
    changed_at:
      value: 1798372016
      certainty: verified
      at: "2026-12-27T11:47:07.947191677Z"
    config:
      value: /etc/apache2/apache2.conf
      certainty: verified
      at: "2026-12-27T11:47:07.947191677Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:07.947191677Z"
    supported:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:07.947191677Z"
    unit:
      value: apache2.service
      certainty: verified
      at: "2026-12-27T11:47:07.947191677Z"
    upstreams:
      value:
      - /run/php/php8.2-fpm-shop.sock
      - /run/php/php8.4-fpm-secure.sock
      certainty: verified
      at: "2026-12-27T11:47:07.947191677Z"
    version:
      value: "2.4.71"
      certainty: verified
      at: "2026-12-27T11:47:07.947191677Z"
  capabilities:
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-27T11:47:07.947191677Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798372016
      certainty: inferred
      at: "2026-12-27T11:47:07.946831867Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-27T11:47:07.946831867Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-27T11:47:07.946831867Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-27T11:47:07.946831867Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-27T11:47:07.946831867Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: inferred
      at: "2026-12-27T11:47:07.946831867Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-27T11:47:07.946831867Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-27T11:47:07.946831867Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-27T11:47:12.846800629Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-13469","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798372032}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-27T11:47:13.378424317Z"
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
  at: "2026-12-27T11:47:13.43031172Z"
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
  at: "2026-12-27T11:47:13.802985438Z"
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
  at: "2026-12-27T11:47:14.293037335Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.2-fpm.service","version":"8.2","binary":"/usr/sbin/php-fpm8.2","config":"/etc/php/8.2/fpm/php-fpm.conf","running":true,"changed_at":1798372016}}
    {"pools":{"unit":"php8.2-fpm.service","name":"shop","file":"/etc/php/8.2/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.2-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.2-fpm.service","name":"www","file":"/etc/php/8.2/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.2-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798372016}}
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
  at: "2026-12-27T11:47:14.359192918Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":true}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798372016,"upstreams":["127.0.0.1:9001"]}}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798372032,"upstreams":["/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-secure.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-27T11:47:15.971067512Z"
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
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-27T11:47:16.024011196Z"
  exit: 0
  stdout: "{\"resolves\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":500,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-27T11:47:16.643505102Z"
  exit: 0
  stdout: |
    {"replies":{"status":500,"seconds":"0.004","bytes":646,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.001","bytes":646,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.022","bytes":646,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798371132
  changes: 0
  at: "2026-12-27T11:47:18.37109603Z"
  exit: 0
  stdout: |
    {"total":7,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":5,"at":1798372036}}
    {"from":1798371130,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,4]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798371132
  changes: 0
  at: "2026-12-27T11:47:19.340518943Z"
  exit: 0
  stdout: |
    {"log":"/var/log/apache2/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-27T11:47:20.839252121Z"
  exit: 0
  stdout: |
    {"outcome":"whole","parent":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798371132
  changes: 0
  at: "2026-12-27T11:47:21.534525661Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"htaccess","fatal":"false","text":"/var/www/shop/.htaccess: Invalid command 'php_valeu', perhaps misspelled or defined by a module not included in the server configuration","file":"/var/www/shop/.htaccess","count":5,"first":1798372032,"at":1798372036}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-27T11:47:23.454111921Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","calendar","ctype","exif","ffi","fileinfo","ftp","gettext","iconv","mysqli","pdo_mysql","phar","posix","readline","shmop","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","zend_opcache"]}
    {"version":"8.2","folder":"/etc/php/8.2/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-27T11:47:23.811306689Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: host.disks
  changes: 0
  at: "2026-12-27T11:47:24.740607545Z"
  exit: 0
  stdout: |
    {"disks":{"mount":"/","uses":["site","database","temporary","logs"],"size":270553174016,"free":72563916800,"inodes":16777216,"free_inodes":16264787,"largest":"","largest_size":""}}
    {"disks":{"mount":"/run","uses":["sockets"],"size":5054709760,"free":5054603264,"inodes":819200,"free_inodes":819060,"largest":"","largest_size":""}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409586,"largest":"","largest_size":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-27T11:47:25.949516424Z"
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
  at: "2026-12-27T11:47:26.067567191Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
