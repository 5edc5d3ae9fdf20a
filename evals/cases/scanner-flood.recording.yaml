format: 1
fault:
  site: shop.test
  subject: shop.test
started_at: "2026-12-29T04:34:57.13157966Z"
run: b44c38269092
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
      at: "2026-12-29T04:34:48.533995989Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:34:48.533995989Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:34:48.533995989Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:34:48.533995989Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:34:48.533995989Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:34:48.533995989Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:34:48.533995989Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:34:46.946804999Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:34:46.946804999Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:34:46.946804999Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:46.946804999Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:34:46.946804999Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:34:46.946804999Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:34:46.946804999Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:46.946804999Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    changed_at:
      value: 1798518880
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:34:46.598620015Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:34:46.598620015Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:34:46.598620015Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:34:46.598620015Z"
    hostname:
      value: eval-29291
      certainty: verified
      at: "2026-12-29T04:34:46.598620015Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:34:46.598620015Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:34:46.598620015Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:34:46.598620015Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:34:46.598620015Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:34:46.598620015Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:34:46.598620015Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:46.598620015Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:46.598620015Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:46.598620015Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:46.865658588Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:46.946804999Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:46.598620015Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:46.598620015Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:46.598620015Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:46.986740365Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:46.986699721Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:46.936220263Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:46.865658588Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:34:46.865658588Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:34:46.865658588Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:34:46.865658588Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:34:48.533995989Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:34:48.533995989Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:34:48.533995989Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:34:48.533995989Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:34:48.533995989Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:34:48.533995989Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:34:48.533995989Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:34:48.533995989Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:34:48.533995989Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:34:48.533995989Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:34:48.533995989Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:34:47.627169191Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:34:48.533995989Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:34:47.627169191Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518880
      certainty: inferred
      at: "2026-12-29T04:34:46.986699721Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:34:46.986699721Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:34:46.986699721Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:34:46.986699721Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:34:46.986699721Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:34:46.986699721Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:34:46.986699721Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:34:46.986699721Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:34:57.212889383Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-29291","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518897}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:34:57.34801632Z"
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
  at: "2026-12-29T04:34:57.435056547Z"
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
  at: "2026-12-29T04:34:57.494844704Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518889}}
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
  at: "2026-12-29T04:34:57.500435788Z"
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
  at: "2026-12-29T04:34:57.508209382Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518880,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:34:58.066050491Z"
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
  at: "2026-12-29T04:34:58.088482441Z"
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
  at: "2026-12-29T04:34:58.121293085Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518889,"changed_at":1798518889}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:34:59.569027834Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"1.088","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.009","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":2}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798517997
  changes: 0
  at: "2026-12-29T04:35:00.063350238Z"
  exit: 0
  stdout: |
    {"total":168,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":74,"at":1798518899}}
    {"from":1798517995,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4,36,34]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517997
  changes: 0
  at: "2026-12-29T04:35:00.330892119Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":76,"first":1798518889,"at":1798518900,"times":[1798518889,1798518890,1798518891,1798518892,1798518893,1798518894,1798518895,1798518896,1798518897,1798518898,1798518899,1798518900]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517997
  changes: 0
  at: "2026-12-29T04:35:00.629660592Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":76,"first":1798518889,"at":1798518900}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:35:01.412851599Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":9},{"busy":5,"queued":7},{"busy":5,"queued":9},{"busy":5,"queued":7},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":7},{"busy":5,"queued":8},{"busy":5,"queued":7},{"busy":5,"queued":9},{"busy":5,"queued":7},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":7},{"busy":5,"queued":9},{"busy":5,"queued":8}]}
    {"seconds":3.2,"requests":35,"busy":5.00,"on_cpu":0.05,"host_idle":0.00}
    {"worker_memory":3198976}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798517997
  changes: 0
  at: "2026-12-29T04:35:01.643053271Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798518893,"at":1798518893,"around":[1798518892,1798518893,1798518894]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: "2026-12-29T04:35:01.694590195Z"
  exit: 0
  stdout: |
    {"available":"23548120 KiB"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T04:35:02.242970955Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"silent","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798518780
  changes: 0
  at: "2026-12-29T04:35:02.299391952Z"
  exit: 0
  stdout: |
    {"total":198}
    {"kinds":{"kind":"not-found","name":"","count":168,"clients":1,"urls":168,"first":1798518884,"at":1798518902}}
    {"kinds":{"kind":"robot","name":"curl","count":2,"clients":1,"urls":2,"first":1798518884,"at":1798518884}}
    {"kinds":{"kind":"parameter","name":"password","count":1,"clients":1,"urls":1,"first":1798518884,"at":1798518884}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798518880
  changes: 0
  at: "2026-12-29T04:35:02.353158251Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":89,"first":1798518889,"at":1798518902,"times":[1798518889,1798518890,1798518891,1798518892,1798518893,1798518894,1798518895,1798518896,1798518897,1798518898,1798518899,1798518900,1798518901,1798518902]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T04:35:02.435977229Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:35:02.994589808Z"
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
  at: "2026-12-29T04:35:03.11107085Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"5.0"}}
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
  at: "2026-12-29T04:35:03.220061865Z"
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
  at: "2026-12-29T04:35:03.725829149Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":5,"idle":5,"oldest":0}}
    {"disk_reads":4,"reads":166}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:35:03.911082148Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.05,"demand":0.05,"io_stall":0.01}
    {"memory":25322295296,"available":24291495936,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.01,"demand":0.01,"memory":132415488,"io":571818,"blocked":0.0,"oldest":23,"newest":23}}
    {"groups":{"name":"systemd-journal","role":"other","user":"root","site":"","pid":19,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.01,"demand":0.01,"memory":3293184,"io":3138915,"blocked":0.0,"oldest":23,"newest":23}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":5,"cpu":0.02,"demand":0.02,"memory":50208768,"io":0,"serving":0.02}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":7905280}}
    {"pools":{"name":"shop","worker_memory":10297344}}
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
  at: "2026-12-29T04:35:04.420130642Z"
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
  at: "2026-12-29T04:35:04.878096142Z"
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
  at: "2026-12-29T04:35:04.907848522Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.10}
    {"queries":{"shape":"SELECT option_name, option_value FROM wp_options WHERE autoload IN ( ? )","running":0.10,"sightings":1,"sessions":1}}
