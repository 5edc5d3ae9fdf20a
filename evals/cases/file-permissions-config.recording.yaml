format: 1
fault:
  site: shop.test
  subject: /var/www/shop/wp-config.php
started_at: "2026-12-29T04:31:17.920505073Z"
run: c3771433585c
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
      at: "2026-12-29T04:31:17.028882836Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:31:17.028882836Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:31:17.028882836Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:31:17.028882836Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:31:17.028882836Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:31:17.028882836Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:31:17.028882836Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:31:15.73050467Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:31:15.73050467Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:31:15.73050467Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:15.73050467Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:31:15.73050467Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:31:15.73050467Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:31:15.73050467Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:15.73050467Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    changed_at:
      value: 1798518670
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:31:15.411971502Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:31:15.411971502Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:31:15.411971502Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:15.411971502Z"
    hostname:
      value: eval-2458
      certainty: verified
      at: "2026-12-29T04:31:15.411971502Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:31:15.411971502Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:31:15.411971502Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:31:15.411971502Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:31:15.411971502Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:31:15.411971502Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:31:15.411971502Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:15.411971502Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:15.411971502Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:15.411971502Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:15.700526816Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:15.73050467Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:15.411971502Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:15.411971502Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:15.411971502Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:15.749212866Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:15.748557811Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:15.707292648Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:15.700526816Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:31:15.700526816Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:31:15.700526816Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:31:15.700526816Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:31:17.028882836Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:31:17.028882836Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:17.028882836Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:31:17.028882836Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:31:17.028882836Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:31:17.028882836Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:17.028882836Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:31:17.028882836Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:31:17.028882836Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:31:17.028882836Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:17.028882836Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:31:16.049996134Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:31:17.028882836Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:16.049996134Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518670
      certainty: inferred
      at: "2026-12-29T04:31:15.748557811Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:31:15.748557811Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:15.748557811Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:15.748557811Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:31:15.748557811Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:31:15.748557811Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:31:15.748557811Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:15.748557811Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:31:18.031312038Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-2458","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518678}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T04:31:18.255730275Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:31:18.267853579Z"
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
  at: "2026-12-29T04:31:18.398318133Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518677}}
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
  at: "2026-12-29T04:31:18.411559466Z"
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
  at: "2026-12-29T04:31:18.476922447Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518670,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:31:18.890509698Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"","version":"6.8.12","settings":"unreadable","multisite":"","db_name":"","table_prefix":"","db_host":"","db_port":"","db_server":"","db_local":"","redis_server":"","redis_database":"","redis_prefix":"","redis_in_use":"","redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:31:18.913475811Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":500,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:31:19.241402214Z"
  exit: 0
  stdout: |
    {"replies":{"status":500,"seconds":"0.002","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.003","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.001","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517777
  changes: 0
  at: "2026-12-29T04:31:19.550823978Z"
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
    since: 1798517777
  changes: 0
  at: "2026-12-29T04:31:19.580341214Z"
  exit: 0
  stdout: |
    {"total":11,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":9,"at":1798518679}}
    {"from":1798517775,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,9]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517777
  changes: 0
  at: "2026-12-29T04:31:19.808953261Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"denied","fatal":"false","text":"Warning: require_once(/var/www/shop/wp-config.php): Failed to open stream: Permission denied","file":"/var/www/shop/wp-load.php","line":"50","symbol":"/var/www/shop/wp-config.php","count":9,"first":1798518677,"at":1798518679}}
    {"errors":{"kind":"missing-file","fatal":"true","text":"Fatal error: Uncaught Error: Failed opening required '/var/www/shop/wp-config.php' (include_path='?')","file":"/var/www/shop/wp-load.php","line":"50","symbol":"/var/www/shop/wp-config.php","count":9,"first":1798518677,"at":1798518679}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T04:31:19.886816626Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-29T04:31:20.403550867Z"
  exit: 1
  stdout: ""
  stderr: |
    the database settings of shop.test are unreadable
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T04:31:20.568919749Z"
  exit: 0
  stdout: |
    {"at":1798518680}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":75989430272,"inodes":16777216,"free_inodes":16218049}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5064462336,"free":5064359936,"inodes":819200,"free_inodes":819064}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2532233216,"free":2532233216,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:31:20.596508169Z"
  exit: 0
  stdout: |
    {"blocked":{"user":"shop","need":"read","path":"/var/www/shop/wp-config.php","mode":"0600","owner":"root"}}
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":"","config_whole":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:31:20.658628959Z"
  exit: 0
  stdout: |
    {"outcome":"fatal","parent":""}
    {"errors":{"kind":"missing-file","fatal":"true","text":"Fatal error: Uncaught Error: Failed opening required '/var/www/shop/wp-config.php' (include_path='?')","file":"/var/www/shop/wp-load.php","line":"50","symbol":"/var/www/shop/wp-config.php","count":1,"first":1798518680,"at":1798518680}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T04:31:21.147304967Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":2575360}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:31:21.892107845Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":0.6,"requests":0,"busy":0.00,"on_cpu":0.00,"host_idle":0.27}
    {"worker_memory":563200}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T04:31:23.924132641Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
