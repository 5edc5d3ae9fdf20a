format: 1
fault:
  site: shop.test
  subject: filter_*
started_at: "2026-12-29T04:31:11.974188051Z"
run: c949e85a6977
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
      at: "2026-12-29T04:31:03.278002029Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:31:03.278002029Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:31:03.278002029Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:31:03.278002029Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:31:03.278002029Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:31:03.278002029Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:31:03.278002029Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:31:01.735900044Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:31:01.735900044Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:31:01.735900044Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:01.735900044Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:31:01.735900044Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:31:01.735900044Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:31:01.735900044Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:01.735900044Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    changed_at:
      value: 1798518655
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:31:01.219335472Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:31:01.219335472Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:31:01.219335472Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:01.219335472Z"
    hostname:
      value: eval-29673
      certainty: verified
      at: "2026-12-29T04:31:01.219335472Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:31:01.219335472Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:31:01.219335472Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:31:01.219335472Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:31:01.219335472Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:31:01.219335472Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:31:01.219335472Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:01.219335472Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:01.219335472Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:01.219335472Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:01.606522508Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:01.735900044Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:01.219335472Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:01.219335472Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:01.219335472Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:01.76988524Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:01.769829877Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:01.653154621Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:01.606522508Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:31:01.606522508Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:31:01.606522508Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:31:01.606522508Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:31:03.278002029Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:31:03.278002029Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:03.278002029Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:31:03.278002029Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:31:03.278002029Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:31:03.278002029Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:03.278002029Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:31:03.278002029Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:31:03.278002029Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:31:03.278002029Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:03.278002029Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:31:02.385059133Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:31:03.278002029Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:02.385059133Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518655
      certainty: inferred
      at: "2026-12-29T04:31:01.769829877Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:31:01.769829877Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:01.769829877Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:01.769829877Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:31:01.769829877Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:31:01.769829877Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:31:01.769829877Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:01.769829877Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:31:12.104910666Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-29673","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518672}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:31:12.292008768Z"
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
  at: "2026-12-29T04:31:12.303438518Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518663}}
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
  at: "2026-12-29T04:31:12.35783682Z"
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
  at: "2026-12-29T04:31:12.383520131Z"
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
  at: "2026-12-29T04:31:12.426532617Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518663,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:31:12.815415559Z"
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
  at: "2026-12-29T04:31:12.83694114Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":502,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517771
  changes: 0
  at: "2026-12-29T04:31:13.199118625Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":66,"first":1798518664,"at":1798518673,"times":[1798518664,1798518665,1798518666,1798518667,1798518668,1798518669,1798518670,1798518671,1798518672,1798518673]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798518553
  changes: 0
  at: "2026-12-29T04:31:13.394958608Z"
  exit: 0
  stdout: |
    {"total":141}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798518658,"at":1798518658}}
    {"kinds":{"kind":"robot","name":"curl","count":2,"clients":1,"urls":2,"first":1798518658,"at":1798518658}}
    {"kinds":{"kind":"parameter","name":"filter_*","count":139,"clients":139,"urls":139,"first":1798518664,"at":1798518673}}
    {"kinds":{"kind":"client","name":"","count":1,"clients":1,"urls":1,"first":1798518664,"at":1798518664}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:31:14.273963919Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.002","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.971","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":2}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798517771
  changes: 0
  at: "2026-12-29T04:31:14.633666316Z"
  exit: 0
  stdout: |
    {"total":168,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":75,"at":1798518674}}
    {"from":1798517770,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,6,38,31]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517771
  changes: 0
  at: "2026-12-29T04:31:14.794467957Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":75,"first":1798518664,"at":1798518674}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:31:15.939636989Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":7},{"busy":5,"queued":6},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":7},{"busy":5,"queued":7},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9}]}
    {"seconds":2.9,"requests":34,"busy":5.00,"on_cpu":0.10,"host_idle":0.16}
    {"worker_memory":3366093}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798517771
  changes: 0
  at: "2026-12-29T04:31:16.118302288Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798518667,"at":1798518667,"around":[1798518666,1798518667,1798518668]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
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
  at: "2026-12-29T04:31:16.482623515Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T04:31:16.553438055Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518663,"changed_at":1798518663}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798518663
  changes: 0
  at: "2026-12-29T04:31:16.755243188Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":89,"first":1798518664,"at":1798518676,"times":[1798518664,1798518665,1798518666,1798518667,1798518668,1798518669,1798518670,1798518671,1798518672,1798518673,1798518674,1798518675,1798518676]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:31:16.862554803Z"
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
  at: "2026-12-29T04:31:16.937717249Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:31:17.35194922Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T04:31:17.541616774Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"5.0"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:31:18.38190457Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.05,"demand":0.05,"io_stall":0.01}
    {"memory":25322295296,"available":24065855488,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.02,"demand":0.02,"memory":131076096,"io":0,"blocked":0.0,"oldest":22,"newest":22}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15818752,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15818752,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":5,"cpu":0.00,"demand":0.00,"memory":50237440,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7913472}}
    {"pools":{"name":"odd","worker_memory":7909376}}
    {"pools":{"name":"shop","worker_memory":10366976}}
    {"pools":{"name":"blog","worker_memory":7909376}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T04:31:18.495732383Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":5,"idle":5,"oldest":0}}
    {"disk_reads":0,"reads":137}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:31:18.530686756Z"
  exit: 0
  stdout: |
    {"outcome":"whole","parent":""}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T04:31:19.114399275Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T04:31:19.236794286Z"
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
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T04:31:19.64242339Z"
  exit: 0
  stdout: |
    {"answered":true}
