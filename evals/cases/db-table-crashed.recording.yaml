format: 1
fault:
  site: shop.test
  subject: wp_posts
started_at: "2026-12-29T04:30:44.218439887Z"
run: 202c38a2e560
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
      at: "2026-12-29T04:30:39.284064082Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:30:39.284064082Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:30:39.284064082Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:30:39.284064082Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:30:39.284064082Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:30:39.284064082Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:30:39.284064082Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:30:36.367938016Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:30:36.367938016Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:30:36.367938016Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.367938016Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:30:36.367938016Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:30:36.367938016Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:30:36.367938016Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.367938016Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    changed_at:
      value: 1798518627
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:30:35.542805312Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:30:35.542805312Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:30:35.542805312Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:35.542805312Z"
    hostname:
      value: eval-20719
      certainty: verified
      at: "2026-12-29T04:30:35.542805312Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:30:35.542805312Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:30:35.542805312Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:30:35.542805312Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:30:35.542805312Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:30:35.542805312Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:30:35.542805312Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:35.542805312Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:35.542805312Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:35.542805312Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.221190109Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.367938016Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:35.542805312Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:35.542805312Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:35.542805312Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:36.60202494Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.601980251Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:36.312356716Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.221190109Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:30:36.221190109Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:30:36.221190109Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:30:36.221190109Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:30:39.284064082Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:30:39.284064082Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:39.284064082Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:30:39.284064082Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:30:39.284064082Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:30:39.284064082Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:39.284064082Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:30:39.284064082Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:30:39.284064082Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:30:39.284064082Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:39.284064082Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:30:37.625406483Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:30:39.284064082Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:37.625406483Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518627
      certainty: inferred
      at: "2026-12-29T04:30:36.601980251Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:30:36.601980251Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:36.601980251Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:36.601980251Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:30:36.601980251Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:30:36.601980251Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:30:36.601980251Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:36.601980251Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:30:44.498533881Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-20719","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518644}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:30:44.740935362Z"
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
  at: "2026-12-29T04:30:45.070021629Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518627}}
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
  at: "2026-12-29T04:30:45.151127516Z"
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
  at: "2026-12-29T04:30:45.27625611Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518627,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T04:30:45.292361278Z"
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
  at: "2026-12-29T04:30:46.170004207Z"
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
  at: "2026-12-29T04:30:46.370124024Z"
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
  at: "2026-12-29T04:30:47.133658339Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.132","bytes":45506,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.096","bytes":45506,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.080","bytes":45506,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798517744
  changes: 0
  at: "2026-12-29T04:30:48.141566587Z"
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
    since: 1798517744
  changes: 0
  at: "2026-12-29T04:30:48.160234465Z"
  exit: 0
  stdout: |
    {"total":14,"unattributed":0,"served_at":0}
    {"from":1798517740,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517744
  changes: 0
  at: "2026-12-29T04:30:48.54456918Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"database","fatal":"false","text":"Database error: Table './shop/wp_posts' is marked as crashed and should be repaired","table":"wp_posts","number":"145","count":32,"first":1798518643,"at":1798518646}}
    {"errors":{"kind":"web","fatal":"false","text":", do_blocks, render_block, WP_Block->render, render_block_core_pattern, do_blocks, render_block, WP_Block->render, WP_Block->render, WP_Block->render, WP_Block->render, WP_Block->render, render_block_core_navigation, WP_Navigation_Block_Ren","count":8,"first":1798518643,"at":1798518646}}
    {"errors":{"kind":"web","fatal":"false","text":"Press database error Table './shop/wp_posts' is marked as crashed and should be repaired for query SHOW FULL COLUMNS FROM `wp_posts` made by require('?'), require_once('?'), include('?'), get_the_block_template_html, do_blocks, render_block","count":8,"first":1798518643,"at":1798518647}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T04:30:49.510843399Z"
  exit: 0
  stdout: |
    {"at":1798518649}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":75707682816,"inodes":16777216,"free_inodes":16217916}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5064462336,"free":5064359936,"inodes":819200,"free_inodes":819064}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2532233216,"free":2532233216,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-29T04:30:49.548663211Z"
  exit: 0
  stdout: |
    {"user":"shop"}
    {"error":0,"no_such_host":false,"read_only":false}
    {"home":"http://shop.test","siteurl":"http://shop.test"}
    {"failing":{"table":"wp_posts","error":145}}
