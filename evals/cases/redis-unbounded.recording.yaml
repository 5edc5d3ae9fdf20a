format: 1
fault:
  site: shop.test
  subject: 127.0.0.1:6379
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
  fpm php8.4-fpm.service: there
  host web1: there
  init.systemd of host web1: "true"
  load.cpu-share on web1: clear
  load.cpu-short on web1: clear
  load.site-busy on web1: clear
  memory.held-by-php on web1: clear
  memory.held-by-redis on web1: clear
  memory.killed on web1: clear
  memory.killed-database on web1: clear
  memory.killed-redis on web1: clear
  memory.killed-worker on web1: clear
  memory.low on web1: clear
  memory.overcommitted on web1: clear
  memory.site-share on web1: fired for odd.test, blog.test, shop.test
  memory.stopped-php on web1: clear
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
  process.astray on web1: clear
  process.heavy-io on web1: clear
  process.importing on web1: clear
  process.runaway on web1: clear
  process.runners-overlap on web1: clear
  redis redis-server: there
  redis.no-limit on redis-server: fired for 127.0.0.1:6379
  redis.no-limit on redis-server after the change: clear
  site blog.test: there
  site odd.test: there
  site shop.test: there
  the calls of db.list_servers: "4"
  the calls of host.describe: "4"
  the calls of host.kernel_log: "1"
  the calls of host.processes: "2"
  the calls of php.list_pools: "4"
  the calls of redis.list_servers: "4"
  the calls of redis.memory: "4"
  the calls of redis.set_limit: "1"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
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
  the proposal of limit-redis: snapshot [], do [redis.set_limit(83886080, allkeys-lru)], undo [redis.set_limit(0, noeviction)], validations 2, edits 1, cautions 1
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
started_at: "2026-12-29T11:34:46.138375101Z"
run: f9eb5164624c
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
      at: "2026-12-29T11:34:45.419469658Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:34:45.419469658Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:34:45.419469658Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:34:45.419469658Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:34:43.691851512Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:34:43.691851512Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:34:43.691851512Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:43.691851512Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:34:43.691851512Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:34:43.691851512Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:34:43.691851512Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:43.691851512Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    changed_at:
      value: 1798544077
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:34:43.33565249Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:34:43.33565249Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:34:43.33565249Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:43.33565249Z"
    hostname:
      value: eval-5891
      certainty: verified
      at: "2026-12-29T11:34:43.33565249Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:34:43.33565249Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:34:43.33565249Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:34:43.33565249Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:34:43.33565249Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:34:43.33565249Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:34:43.33565249Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:43.33565249Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:43.33565249Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:43.33565249Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:43.801558175Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:43.691851512Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:43.33565249Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:43.33565249Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:43.33565249Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:43.879060172Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:43.879001595Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:43.799792672Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:43.801558175Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:34:43.801558175Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:34:43.801558175Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:34:43.801558175Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:34:44.410155936Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:34:45.419469658Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:44.410155936Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798544077
      certainty: inferred
      at: "2026-12-29T11:34:43.879001595Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:34:43.879001595Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:43.879001595Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:43.879001595Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:34:43.879001595Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:34:43.879001595Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:34:43.879001595Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:43.879001595Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:34:46.372798779Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-5891","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"819200 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798544086}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:34:46.778763741Z"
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
  at: "2026-12-29T11:34:46.839022267Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798544077}}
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
  at: "2026-12-29T11:34:46.894727922Z"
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
  at: "2026-12-29T11:34:46.928130787Z"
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
  at: "2026-12-29T11:34:46.948919285Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544077,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:34:47.580807774Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: redis
    key: redis-server.service
    name: redis-server
  tool: redis.memory
  changes: 0
  at: "2026-12-29T11:34:47.781951391Z"
  exit: 0
  stdout: |
    {"used":210500096,"limit":0,"policy":"noeviction","keys":200,"expiring":0}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798543186
  changes: 0
  at: "2026-12-29T11:34:47.855432667Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T11:34:49.114355453Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.00,"demand":0.00,"io_stall":0.04}
    {"memory":838860800,"available":245760000,"swapped":0}
    {"groups":{"name":"php-fpm8.4","role":"php","user":"odd","site":"odd.test","pid":91,"parent":"php-fpm8.4","nice":0,"astray":"","processes":2,"cpu":0.00,"demand":0.00,"memory":25133056,"io":0,"blocked":0.0,"oldest":11,"newest":11}}
    {"groups":{"name":"php-fpm8.4","role":"php","user":"shop","site":"shop.test","pid":93,"parent":"php-fpm8.4","nice":0,"astray":"","processes":2,"cpu":0.00,"demand":0.00,"memory":24920064,"io":0,"blocked":0.0,"oldest":11,"newest":11}}
    {"groups":{"name":"redis-server","role":"cache","user":"redis","site":"","pid":43,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":205144064,"io":0,"blocked":0.0,"oldest":12,"newest":12}}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":40,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":128905216,"io":0,"blocked":0.0,"oldest":12,"newest":12}}
    {"groups":{"name":"php-fpm8.4","role":"php","user":"blog","site":"blog.test","pid":89,"parent":"php-fpm8.4","nice":0,"astray":"","processes":2,"cpu":0.00,"demand":0.00,"memory":25014272,"io":0,"blocked":0.0,"oldest":11,"newest":11}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":25133056,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":25014272,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":2,"cpu":0.00,"demand":0.00,"memory":24920064,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":12685312}}
    {"pools":{"name":"shop","worker_memory":12472320}}
    {"pools":{"name":"blog","worker_memory":12570624}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:34:49.170527466Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-5891","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"819200 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798544089}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:34:49.476486941Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544077,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:34:49.652346318Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544077,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:34:49.710136061Z"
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
  at: "2026-12-29T11:34:49.823900075Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798544077}}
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
  at: "2026-12-29T11:34:49.952511617Z"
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
  at: "2026-12-29T11:34:50.047515342Z"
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
  at: "2026-12-29T11:34:50.43814803Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: redis
    key: redis-server.service
    name: redis-server
  tool: redis.memory
  changes: 0
  at: "2026-12-29T11:34:50.510295637Z"
  exit: 0
  stdout: |
    {"used":210524784,"limit":0,"policy":"noeviction","keys":200,"expiring":0}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:34:50.571750624Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-5891","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"819200 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798544090}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:34:50.76835672Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544077,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:34:50.943676131Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544077,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:34:51.020322248Z"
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
  at: "2026-12-29T11:34:51.130147982Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798544077}}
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
  at: "2026-12-29T11:34:51.269603279Z"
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
  at: "2026-12-29T11:34:51.511641799Z"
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
  at: "2026-12-29T11:34:52.078342305Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: redis
    key: redis-server.service
    name: redis-server
  tool: redis.memory
  changes: 0
  at: "2026-12-29T11:34:52.181581323Z"
  exit: 0
  stdout: |
    {"used":210524784,"limit":0,"policy":"noeviction","keys":200,"expiring":0}
- target:
    host: web1
    kind: redis
    key: redis-server.service
    name: redis-server
  tool: redis.set_limit
  args:
    limit: 83886080
    policy: allkeys-lru
  changes: 0
  at: "2026-12-29T11:34:52.283117075Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 1
  at: "2026-12-29T11:34:53.122398262Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-5891","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"819200 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798544093}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T11:34:53.30194714Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544077,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T11:34:53.485512441Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544077,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 1
  at: "2026-12-29T11:34:53.5569636Z"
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
  at: "2026-12-29T11:34:53.680782418Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798544077}}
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
  at: "2026-12-29T11:34:53.840507082Z"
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
  at: "2026-12-29T11:34:53.95884826Z"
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
  at: "2026-12-29T11:34:54.608509505Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: redis
    key: redis-server.service
    name: redis-server
  tool: redis.memory
  changes: 1
  at: "2026-12-29T11:34:54.704334713Z"
  exit: 0
  stdout: |
    {"used":83688856,"limit":83886080,"policy":"allkeys-lru","keys":79,"expiring":0}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 1
  at: "2026-12-29T11:34:55.924442359Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.00,"demand":0.00,"io_stall":0.02}
    {"memory":838860800,"available":245760000,"swapped":0}
    {"groups":{"name":"php-fpm8.4","role":"php","user":"odd","site":"odd.test","pid":91,"parent":"php-fpm8.4","nice":0,"astray":"","processes":2,"cpu":0.00,"demand":0.00,"memory":25133056,"io":0,"blocked":0.0,"oldest":18,"newest":18}}
    {"groups":{"name":"php-fpm8.4","role":"php","user":"shop","site":"shop.test","pid":93,"parent":"php-fpm8.4","nice":0,"astray":"","processes":2,"cpu":0.00,"demand":0.00,"memory":24920064,"io":0,"blocked":0.0,"oldest":18,"newest":18}}
    {"groups":{"name":"redis-server","role":"cache","user":"redis","site":"","pid":43,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":173182976,"io":0,"blocked":0.0,"oldest":18,"newest":18}}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":40,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":128905216,"io":0,"blocked":0.0,"oldest":18,"newest":18}}
    {"groups":{"name":"php-fpm8.4","role":"php","user":"blog","site":"blog.test","pid":89,"parent":"php-fpm8.4","nice":0,"astray":"","processes":2,"cpu":0.00,"demand":0.00,"memory":25014272,"io":0,"blocked":0.0,"oldest":18,"newest":18}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":25133056,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":25014272,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":2,"cpu":0.00,"demand":0.00,"memory":24920064,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":12685312}}
    {"pools":{"name":"shop","worker_memory":12472320}}
    {"pools":{"name":"blog","worker_memory":12570624}}
