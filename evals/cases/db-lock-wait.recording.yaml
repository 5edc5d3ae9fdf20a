format: 1
fault:
  site: shop.test
  subject: wp_options
started_at: "2026-12-29T04:30:15.060097998Z"
run: 98ce77585e9d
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
      at: "2026-12-29T04:30:04.98638522Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:30:04.98638522Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:30:04.98638522Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:30:04.98638522Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:30:04.98638522Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:30:04.98638522Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:30:04.98638522Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:30:03.048610011Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:30:03.048610011Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:30:03.048610011Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:03.048610011Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:30:03.048610011Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:30:03.048610011Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:30:03.048610011Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:03.048610011Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    changed_at:
      value: 1798518595
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:30:02.457871415Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:30:02.457871415Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:30:02.457871415Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:02.457871415Z"
    hostname:
      value: eval-9084
      certainty: verified
      at: "2026-12-29T04:30:02.457871415Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:30:02.457871415Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:30:02.457871415Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:30:02.457871415Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:30:02.457871415Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:30:02.457871415Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:30:02.457871415Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:02.457871415Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:02.457871415Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:02.457871415Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:02.960201824Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:03.048610011Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:02.457871415Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:02.457871415Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:02.457871415Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:03.15350552Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:03.153462557Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:02.968149121Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:02.960201824Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:30:02.960201824Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:30:02.960201824Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:30:02.960201824Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:30:04.98638522Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:30:04.98638522Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:04.98638522Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:30:04.98638522Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:30:04.98638522Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:30:04.98638522Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:04.98638522Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:30:04.98638522Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:30:04.98638522Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:30:04.98638522Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:04.98638522Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:30:04.063257545Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:30:04.98638522Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:04.063257545Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518595
      certainty: inferred
      at: "2026-12-29T04:30:03.153462557Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:30:03.153462557Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:03.153462557Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:03.153462557Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:30:03.153462557Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:30:03.153462557Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:30:03.153462557Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:03.153462557Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:30:15.28917954Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-9084","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518615}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:30:15.593188189Z"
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
  at: "2026-12-29T04:30:15.807463598Z"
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
  at: "2026-12-29T04:30:15.82808315Z"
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
  at: "2026-12-29T04:30:15.837037766Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518606}}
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
  at: "2026-12-29T04:30:15.913045354Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518595,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:30:16.569238668Z"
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
  at: "2026-12-29T04:30:16.6146558Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":502,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:30:17.085757155Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.007","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.000","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.004","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798517715
  changes: 0
  at: "2026-12-29T04:30:17.847273955Z"
  exit: 0
  stdout: |
    {"total":25,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":23,"at":1798518617}}
    {"from":1798517715,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,11,12]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517715
  changes: 0
  at: "2026-12-29T04:30:17.877203729Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":23,"first":1798518611,"at":1798518617,"times":[1798518611,1798518612,1798518613,1798518614,1798518615,1798518616,1798518617]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517715
  changes: 0
  at: "2026-12-29T04:30:18.330862679Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":24,"first":1798518611,"at":1798518617}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:30:20.000328232Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9}]}
    {"seconds":3.1,"requests":5,"busy":5.00,"on_cpu":0.00,"host_idle":0.01}
    {"worker_memory":2285568}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798517715
  changes: 0
  at: "2026-12-29T04:30:20.213308826Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798518610,"at":1798518610,"around":[1798518609,1798518610,1798518611]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T04:30:21.110609632Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"5.0"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: "2026-12-29T04:30:21.199913189Z"
  exit: 0
  stdout: |
    {"available":"23558880 KiB"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T04:30:21.294027637Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798518497
  changes: 0
  at: "2026-12-29T04:30:21.902162164Z"
  exit: 0
  stdout: |
    {"total":33}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798518598,"at":1798518598}}
    {"kinds":{"kind":"robot","name":"curl","count":2,"clients":1,"urls":2,"first":1798518598,"at":1798518598}}
    {"kinds":{"kind":"parameter","name":"password","count":1,"clients":1,"urls":1,"first":1798518598,"at":1798518598}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T04:30:21.914657652Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"silent","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T04:30:22.058507039Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518606,"changed_at":1798518606}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798518595
  changes: 0
  at: "2026-12-29T04:30:22.126828831Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":36,"first":1798518611,"at":1798518621,"times":[1798518611,1798518612,1798518613,1798518614,1798518615,1798518616,1798518617,1798518618,1798518619,1798518620,1798518621]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:30:22.34298402Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:30:22.484227061Z"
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
  at: "2026-12-29T04:30:22.624942086Z"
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
  at: "2026-12-29T04:30:23.545201639Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":5,"idle":0,"oldest":15}}
    {"holders":{"user":"unauthenticated user","connections":1,"idle":0,"oldest":0}}
    {"holders":{"user":"root","connections":1,"idle":1,"oldest":17}}
    {"disk_reads":4,"reads":66}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:30:23.726352562Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.01,"demand":0.01,"io_stall":0.06}
    {"memory":25322295296,"available":24188964864,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":40,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.01,"demand":0.01,"memory":130605056,"io":0,"blocked":0.0,"oldest":28,"newest":28}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":5,"cpu":0.00,"demand":0.00,"memory":47693824,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":7905280}}
    {"pools":{"name":"shop","worker_memory":11747328}}
    {"pools":{"name":"blog","worker_memory":7905280}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T04:30:24.27958082Z"
  exit: 0
  stdout: |
    {"samples":10,"running":5.00}
    {"lock_waits":{"table":"wp_options","waiting":5.00,"longest":16}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T04:30:25.010220459Z"
  exit: 0
  stdout: |
    {"at":1798518624}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":75991293952,"inodes":16777216,"free_inodes":16218074}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5064462336,"free":5064351744,"inodes":819200,"free_inodes":819061}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2532233216,"free":2532233216,"inodes":409600,"free_inodes":409587}}
