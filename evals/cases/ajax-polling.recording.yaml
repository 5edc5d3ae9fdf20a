format: 1
fault:
  site: shop.test
  subject: admin-ajax.php
started_at: "2026-12-29T04:22:48.350812371Z"
run: 9f2995d98330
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
      at: "2026-12-29T04:22:39.360352049Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:22:39.360352049Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:22:39.360352049Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:22:39.360352049Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:22:39.360352049Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:22:39.360352049Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:22:39.360352049Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:22:37.193613741Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:22:37.193613741Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:22:37.193613741Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:37.193613741Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:22:37.193613741Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:22:37.193613741Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:22:37.193613741Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:37.193613741Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    changed_at:
      value: 1798518150
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:22:36.778865999Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:22:36.778865999Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:22:36.778865999Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:22:36.778865999Z"
    hostname:
      value: eval-24412
      certainty: verified
      at: "2026-12-29T04:22:36.778865999Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:22:36.778865999Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:22:36.778865999Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:22:36.778865999Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:22:36.778865999Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:22:36.778865999Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:22:36.778865999Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:36.778865999Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:36.778865999Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:36.778865999Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:37.087902008Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:37.193613741Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:36.778865999Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:36.778865999Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:36.778865999Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:37.33831054Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:37.337573735Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:37.203027638Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:37.087902008Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:22:37.087902008Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:22:37.087902008Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:22:37.087902008Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:22:39.360352049Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:22:39.360352049Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:22:39.360352049Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:22:39.360352049Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:22:39.360352049Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:22:39.360352049Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:22:39.360352049Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:22:39.360352049Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:22:39.360352049Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:22:39.360352049Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:22:39.360352049Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:22:38.125404963Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:22:39.360352049Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:22:38.125404963Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518150
      certainty: inferred
      at: "2026-12-29T04:22:37.337573735Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:22:37.337573735Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:22:37.337573735Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:22:37.337573735Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:22:37.337573735Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:22:37.337573735Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:22:37.337573735Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:22:37.337573735Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:22:48.676326805Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-24412","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518168}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:22:48.964780379Z"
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
  at: "2026-12-29T04:22:49.166506563Z"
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
  at: "2026-12-29T04:22:49.172595084Z"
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
  at: "2026-12-29T04:22:49.201165305Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518160}}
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
  at: "2026-12-29T04:22:49.2920106Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518150,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:22:49.929905902Z"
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
  at: "2026-12-29T04:22:50.90015349Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":200,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"link\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:22:51.513206001Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.000","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.006","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.989","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798517268
  changes: 0
  at: "2026-12-29T04:22:52.212169867Z"
  exit: 0
  stdout: |
    {"total":187,"unattributed":0,"served_at":1798518171}
    {"errors":{"status":502,"count":86,"at":1798518171}}
    {"from":1798517265,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,41,31,14]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517268
  changes: 0
  at: "2026-12-29T04:22:52.250756994Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":86,"first":1798518160,"at":1798518171,"times":[1798518160,1798518161,1798518162,1798518163,1798518164,1798518165,1798518166,1798518167,1798518168,1798518169,1798518170,1798518171]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517268
  changes: 0
  at: "2026-12-29T04:22:52.730993417Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":89,"first":1798518160,"at":1798518172}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:22:53.48099101Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":9},{"busy":5,"queued":5},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":7},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":7},{"busy":5,"queued":7},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":7},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":7},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":7},{"busy":5,"queued":9}]}
    {"seconds":3.2,"requests":37,"busy":5.00,"on_cpu":0.15,"host_idle":0.01}
    {"worker_memory":3024486}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798517268
  changes: 0
  at: "2026-12-29T04:22:53.837520141Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798518164,"at":1798518164,"around":[1798518163,1798518164,1798518165]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T04:22:54.747705833Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/wp-admin/","workers":"5.0"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: "2026-12-29T04:22:54.838643841Z"
  exit: 0
  stdout: |
    {"available":"23430396 KiB"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:22:55.228040999Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T04:22:55.364662846Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518160,"changed_at":1798518160}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798518051
  changes: 0
  at: "2026-12-29T04:22:55.50912843Z"
  exit: 0
  stdout: |
    {"total":234}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798518153,"at":1798518153}}
    {"kinds":{"kind":"robot","name":"curl","count":2,"clients":1,"urls":2,"first":1798518153,"at":1798518153}}
    {"kinds":{"kind":"parameter","name":"password","count":1,"clients":1,"urls":1,"first":1798518153,"at":1798518153}}
    {"kinds":{"kind":"ajax","name":"admin-ajax.php","count":232,"clients":1,"urls":1,"first":1798518160,"at":1798518175}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T04:22:55.550706902Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798518150
  changes: 0
  at: "2026-12-29T04:22:55.631330044Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":108,"first":1798518160,"at":1798518175,"times":[1798518160,1798518161,1798518162,1798518163,1798518164,1798518165,1798518166,1798518167,1798518168,1798518169,1798518170,1798518171,1798518172,1798518173,1798518174,1798518175]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:22:56.024406557Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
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
  at: "2026-12-29T04:22:56.138345932Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T04:22:56.891391889Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":5,"idle":5,"oldest":0}}
    {"disk_reads":4,"reads":156}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:22:57.152929502Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.06,"demand":0.06,"io_stall":0.01}
    {"memory":25322295296,"available":24205905920,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.02,"demand":0.02,"memory":131809280,"io":553935,"blocked":0.0,"oldest":27,"newest":27}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":5,"cpu":0.01,"demand":0.01,"memory":50769920,"io":0,"serving":0.01}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":7905280}}
    {"pools":{"name":"shop","worker_memory":10362880}}
    {"pools":{"name":"blog","worker_memory":7905280}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:22:57.184513158Z"
  exit: 0
  stdout: |
    {"outcome":"whole","parent":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T04:22:57.964740235Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":22892544}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T04:22:57.979260407Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T04:22:58.467357037Z"
  exit: 0
  stdout: |
    {"answered":true}
