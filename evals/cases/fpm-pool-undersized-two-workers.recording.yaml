format: 1
fault:
  site: shop.test
  pool: shop
started_at: "2026-12-29T04:32:25.824685022Z"
run: 23dd7342457f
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
      at: "2026-12-29T04:32:21.55933772Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:32:21.55933772Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:21.55933772Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:32:21.55933772Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:32:21.55933772Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:32:21.55933772Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:21.55933772Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:32:20.458457591Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:32:20.458457591Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:32:20.458457591Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.458457591Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:32:20.458457591Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:32:20.458457591Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:32:20.458457591Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.458457591Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    changed_at:
      value: 1798518734
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:32:20.089228196Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:32:20.089228196Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:32:20.089228196Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:20.089228196Z"
    hostname:
      value: eval-29388
      certainty: verified
      at: "2026-12-29T04:32:20.089228196Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:32:20.089228196Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:32:20.089228196Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:32:20.089228196Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:32:20.089228196Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:32:20.089228196Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:32:20.089228196Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:20.089228196Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:20.089228196Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.089228196Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.46471899Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.458457591Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.089228196Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.089228196Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.089228196Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:20.537810149Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.537724481Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:20.408120197Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.46471899Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:32:20.46471899Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:32:20.46471899Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:32:20.46471899Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:32:21.55933772Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:32:21.55933772Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:21.55933772Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:32:21.55933772Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:32:21.55933772Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:32:21.55933772Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:21.55933772Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:32:21.55933772Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:32:21.55933772Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:32:21.55933772Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:21.55933772Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:32:20.912693425Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:32:21.55933772Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:20.912693425Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518734
      certainty: inferred
      at: "2026-12-29T04:32:20.537724481Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:32:20.537724481Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:20.537724481Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:20.537724481Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:32:20.537724481Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:32:20.537724481Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:32:20.537724481Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:20.537724481Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:32:25.942200102Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-29388","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518745}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:32:26.083578389Z"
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
  at: "2026-12-29T04:32:26.172405784Z"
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
  at: "2026-12-29T04:32:26.185328057Z"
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
  at: "2026-12-29T04:32:26.196118147Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518741}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":2}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:32:26.22960136Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518734,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:32:26.503565234Z"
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
  at: "2026-12-29T04:32:26.52867798Z"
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
  at: "2026-12-29T04:32:26.560199657Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518741,"changed_at":1798518741}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:32:28.181339797Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.655","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.715","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":1}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798517845
  changes: 0
  at: "2026-12-29T04:32:28.485389925Z"
  exit: 0
  stdout: |
    {"total":112,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":29,"at":1798518748}}
    {"from":1798517845,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,8,21]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517845
  changes: 0
  at: "2026-12-29T04:32:28.507141708Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":29,"first":1798518744,"at":1798518748,"times":[1798518744,1798518745,1798518746,1798518747,1798518748]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517845
  changes: 0
  at: "2026-12-29T04:32:28.661633743Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":30,"first":1798518744,"at":1798518748}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:32:29.316207406Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":9},{"busy":2,"queued":7},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":7}]}
    {"seconds":2.7,"requests":35,"busy":2.00,"on_cpu":0.05,"host_idle":0.59}
    {"worker_memory":4022272}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798517845
  changes: 0
  at: "2026-12-29T04:32:29.424883291Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798518742,"at":1798518742,"around":[1798518741,1798518742,1798518743]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: "2026-12-29T04:32:29.476084955Z"
  exit: 0
  stdout: |
    {"available":"23225848 KiB"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798518734
  changes: 0
  at: "2026-12-29T04:32:29.781946862Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":36,"first":1798518744,"at":1798518749,"times":[1798518744,1798518745,1798518746,1798518747,1798518748,1798518749]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798518628
  changes: 0
  at: "2026-12-29T04:32:29.784454342Z"
  exit: 0
  stdout: |
    {"total":131}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798518737,"at":1798518737}}
    {"kinds":{"kind":"robot","name":"curl","count":9,"clients":1,"urls":3,"first":1798518736,"at":1798518745}}
    {"kinds":{"kind":"parameter","name":"stock","count":122,"clients":1,"urls":11,"first":1798518742,"at":1798518749}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T04:32:29.809030212Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:32:30.101034575Z"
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
  at: "2026-12-29T04:32:30.591283365Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"2.0"}}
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
  at: "2026-12-29T04:32:30.682083717Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:32:31.055550484Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.07,"demand":0.07,"io_stall":0.00}
    {"memory":25322295296,"available":23763492864,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":40,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.02,"demand":0.02,"memory":130777088,"io":669149,"blocked":0.0,"oldest":17,"newest":17}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":2,"cpu":0.01,"demand":0.01,"memory":20664320,"io":0,"serving":0.01}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":7905280}}
    {"pools":{"name":"shop","worker_memory":10371072}}
    {"pools":{"name":"blog","worker_memory":7905280}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T04:32:31.202702639Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":2,"idle":2,"oldest":0}}
    {"disk_reads":4,"reads":187}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:32:31.255261831Z"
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
  at: "2026-12-29T04:32:31.72887753Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":22883328}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T04:32:32.070142699Z"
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
  at: "2026-12-29T04:32:32.83571854Z"
  exit: 0
  stdout: |
    {"answered":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:32:32.878836768Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-29388","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518752}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:32:33.007323747Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518734,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:32:33.156714045Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518734,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:32:33.253039571Z"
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
  at: "2026-12-29T04:32:33.440880614Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518741}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":2}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T04:32:33.613692639Z"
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
  at: "2026-12-29T04:32:33.916645136Z"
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
  tool: host.memory
  changes: 0
  at: "2026-12-29T04:32:33.948623708Z"
  exit: 0
  stdout: |
    {"available":"23647152 KiB"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.locate_limit
  changes: 0
  at: "2026-12-29T04:32:34.045019376Z"
  exit: 0
  stdout: |
    {"file":"/etc/php/8.4/fpm/pool.d/shop.conf","line":10,"workers":2,"edit_instead":""}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:32:34.130646687Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:32:36.860079043Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":7},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":7},{"busy":2,"queued":7},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9}]}
    {"seconds":2.8,"requests":36,"busy":2.00,"on_cpu":0.05,"host_idle":0.29}
    {"worker_memory":4022272}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:32:36.912250569Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-29388","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518756}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:32:37.290521762Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518734,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:32:37.694508572Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518734,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:32:37.820902124Z"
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
  at: "2026-12-29T04:32:37.96504725Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518741}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":2}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T04:32:38.165748573Z"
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
  at: "2026-12-29T04:32:38.832698965Z"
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
  tool: host.memory
  changes: 0
  at: "2026-12-29T04:32:38.902171587Z"
  exit: 0
  stdout: |
    {"available":"23701148 KiB"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.locate_limit
  changes: 0
  at: "2026-12-29T04:32:38.995919706Z"
  exit: 0
  stdout: |
    {"file":"/etc/php/8.4/fpm/pool.d/shop.conf","line":10,"workers":2,"edit_instead":""}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:32:39.095295305Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:32:41.945677709Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":8},{"busy":2,"queued":7},{"busy":2,"queued":7},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":7},{"busy":2,"queued":9},{"busy":2,"queued":9}]}
    {"seconds":3.0,"requests":36,"busy":2.00,"on_cpu":0.15,"host_idle":0.19}
    {"worker_memory":4022272}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.save_file
  args:
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    id: 23dd7342457f
  changes: 0
  at: "2026-12-29T04:32:42.028771132Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/23dd7342457f/php8.4-fpm.service-shop.conf"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.set_workers
  args:
    workers: 6
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    line: 10
  changes: 1
  at: "2026-12-29T04:32:42.083551962Z"
  exit: 0
  stdout: |
    {"file":"/etc/php/8.4/fpm/pool.d/shop.conf"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.reload
  changes: 2
  at: "2026-12-29T04:32:44.23151292Z"
  exit: 0
  stdout: |
    {"reloaded":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 3
  at: "2026-12-29T04:32:45.041765521Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-29388","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518765}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T04:32:45.242189772Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518734,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T04:32:45.472155207Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518734,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-29T04:32:45.53548206Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 3
  at: "2026-12-29T04:32:45.724104762Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518762}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":6}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 3
  at: "2026-12-29T04:32:45.875386998Z"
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
  changes: 3
  at: "2026-12-29T04:32:46.199869652Z"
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
  changes: 3
  at: "2026-12-29T04:32:46.577262101Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.114","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.051","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  changes: 3
  at: "2026-12-29T04:32:49.588852372Z"
  exit: 0
  stdout: |
    {"ended":1798518769}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-29T04:32:54.617710792Z"
  exit: 0
  stdout: |
    {"ended":1798518774}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-29T04:32:55.194809318Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.073","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.071","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.070","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798518769
  changes: 3
  at: "2026-12-29T04:32:55.37859661Z"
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
    since: 1798518745
  changes: 3
  at: "2026-12-29T04:32:55.599462725Z"
  exit: 0
  stdout: |
    {"total":575,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":123,"at":1798518763}}
    {"from":1798518745,"every":5,"counts":[30,40,27,26,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 3
  at: "2026-12-29T04:32:58.937210739Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0}]}
    {"seconds":3.0,"requests":54,"busy":2.90,"on_cpu":0.00,"host_idle":0.03}
    {"worker_memory":3401728}
