format: 1
fault:
  site: shop.test
  subject: /var/log/mysql
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "true"
  db.mysql of host web1: "true"
  disk.archives on web1: clear
  disk.binary-logs on web1: fired for /var/log/mysql
  disk.cached-pages on web1: clear
  disk.crowded-folder on web1: clear
  disk.full on web1: fired for /var/log/mysql
  disk.full on web1 after the change: clear
  disk.fullest-folder on web1: fired for /var/log/mysql
  disk.held-open on web1: clear
  disk.no-inodes on web1: clear
  disk.site-share on web1: clear
  disk.temporary-files on web1: clear
  disk.under-database on web1: fired for web1
  disk.under-php on web1: clear
  disk.under-redis on web1: clear
  disk.under-site on web1: clear
  fpm php8.4-fpm.service: there
  host web1: there
  init.systemd of host web1: "true"
  log.flooded on web1: clear
  log.on-full-disk on web1: clear
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site odd.test: "true"
  php.fpm of site shop.test: "true"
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
  the calls of db.binary_logs: "2"
  the calls of db.list_servers: "4"
  the calls of db.purge_binary_logs: "1"
  the calls of host.describe: "4"
  the calls of host.disks: "2"
  the calls of host.large_logs: "1"
  the calls of host.weigh_disks: "1"
  the calls of php.list_pools: "1"
  the calls of redis.list_servers: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of wp.list_sites: "1"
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
  the proposal of purge-binary-logs: snapshot [], do [db.purge_binary_logs(25)], undo [], validations 1, edits 0, cautions 1
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  web.access_log of site blog.test: "true"
  web.access_log of site odd.test: "true"
  web.access_log of site shop.test: "true"
  web.apache of host web1: "false"
  web.nginx of host web1: "true"
  web.supported of site blog.test: "true"
  web.supported of site odd.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver nginx: "true"
  webserver nginx: there
  wordpress.wp_cli of host web1: "true"
started_at: "2026-12-29T17:41:48.239630718Z"
run: a7246d407709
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
      at: "2026-12-29T17:41:45.514182672Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T17:41:45.514182672Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T17:41:45.514182672Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T17:41:45.514182672Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T17:41:43.592619317Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T17:41:43.592619317Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T17:41:43.592619317Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.592619317Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T17:41:43.592619317Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T17:41:43.592619317Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T17:41:43.592619317Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.592619317Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    changed_at:
      value: 1798566096
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T17:41:43.160926931Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T17:41:43.160926931Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T17:41:43.160926931Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:43.160926931Z"
    hostname:
      value: eval-523
      certainty: verified
      at: "2026-12-29T17:41:43.160926931Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T17:41:43.160926931Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T17:41:43.160926931Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T17:41:43.160926931Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T17:41:43.160926931Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T17:41:43.160926931Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T17:41:43.160926931Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:43.160926931Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:43.160926931Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.160926931Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.671351687Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.592619317Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.160926931Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.160926931Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.160926931Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:43.716015348Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.715974992Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T17:41:43.653725103Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:43.671351687Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T17:41:43.671351687Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T17:41:43.671351687Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T17:41:43.671351687Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T17:41:44.373066467Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T17:41:45.514182672Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T17:41:44.373066467Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798566095
      certainty: inferred
      at: "2026-12-29T17:41:43.715974992Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T17:41:43.715974992Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T17:41:43.715974992Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T17:41:43.715974992Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T17:41:43.715974992Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T17:41:43.715974992Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T17:41:43.715974992Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T17:41:43.715974992Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T17:41:48.38124022Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-523","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566108}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T17:41:48.649414846Z"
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
  at: "2026-12-29T17:41:48.712102343Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian-log","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: "2026-12-29T17:41:48.745065113Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798566096}}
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
  at: "2026-12-29T17:41:48.756247424Z"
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
  at: "2026-12-29T17:41:48.813897192Z"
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
  at: "2026-12-29T17:41:49.159119153Z"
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
  tool: host.large_logs
  changes: 0
  at: "2026-12-29T17:41:49.512763149Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T17:41:49.561090347Z"
  exit: 0
  stdout: |
    {"at":1798566109}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":78545956864,"inodes":16777216,"free_inodes":16315321}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054607360,"inodes":819200,"free_inodes":819064}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409587}}
    {"disks":{"mount":"/var/log/mysql","uses":["database"],"sites":[],"size":33554432,"free":3489792,"inodes":3085148,"free_inodes":3085131}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.weigh_disks
  args:
    mounts:
    - /var/log/mysql
  changes: 0
  at: "2026-12-29T17:41:49.842570678Z"
  exit: 0
  stdout: |
    {"scans":{"mount":"/var/log/mysql","files":15,"fullest":"/var/log/mysql","fullest_size":30064640,"crowded":"/var/log/mysql","crowded_files":15,"largest":"/var/log/mysql/mysql-bin.000006","largest_size":5005312}}
    {"piles":{"mount":"/var/log/mysql","kind":"binlog","path":"/var/log/mysql","site":"","owner":"mysql","files":7,"bytes":30035968,"share":1.00,"oldest":1798566107}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T17:41:49.914141634Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-523","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566109}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T17:41:50.100749153Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian-log","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.binary_logs
  changes: 0
  at: "2026-12-29T17:41:50.24171992Z"
  exit: 0
  stdout: |
    {"kept":true,"replicas":0}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T17:41:50.296507271Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-523","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566110}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T17:41:50.42395216Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian-log","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.binary_logs
  changes: 0
  at: "2026-12-29T17:41:50.535366544Z"
  exit: 0
  stdout: |
    {"kept":true,"replicas":0}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.purge_binary_logs
  args:
    keep_percent: 25
  changes: 0
  at: "2026-12-29T17:41:50.669257509Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 1
  at: "2026-12-29T17:41:51.054422576Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-523","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798566111}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 1
  at: "2026-12-29T17:41:51.248556293Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian-log","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 1
  at: "2026-12-29T17:41:51.586839136Z"
  exit: 0
  stdout: |
    {"at":1798566111}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":78545571840,"inodes":16777216,"free_inodes":16315308}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054607360,"inodes":819200,"free_inodes":819064}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409587}}
    {"disks":{"mount":"/var/log/mysql","uses":["database"],"sites":[],"size":33554432,"free":23527424,"inodes":3085148,"free_inodes":3085139}}
