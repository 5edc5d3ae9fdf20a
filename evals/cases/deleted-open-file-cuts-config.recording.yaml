format: 1
fault:
  site: shop.test
  subject: /var/www/shop/sync.log
started_at: "2026-12-29T04:30:41.389136286Z"
run: 4d82f682dd2d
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
      at: "2026-12-29T04:30:39.913513939Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:30:39.913513939Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:30:39.913513939Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:30:39.913513939Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:30:39.913513939Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:30:39.913513939Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:30:39.913513939Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:30:37.092981428Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:30:37.092981428Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:30:37.092981428Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.092981428Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:30:37.092981428Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:30:37.092981428Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:30:37.092981428Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.092981428Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    changed_at:
      value: 1798518628
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:30:36.326942802Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:30:36.326942802Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:30:36.326942802Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:36.326942802Z"
    hostname:
      value: eval-21373
      certainty: verified
      at: "2026-12-29T04:30:36.326942802Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:30:36.326942802Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:30:36.326942802Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:30:36.326942802Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:30:36.326942802Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:30:36.326942802Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:30:36.326942802Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:36.326942802Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:36.326942802Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.326942802Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.904756443Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.092981428Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.326942802Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.326942802Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.326942802Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:37.396258027Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.396207403Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:37.118861987Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:36.904756443Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:30:36.904756443Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:30:36.904756443Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:30:36.904756443Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:30:39.913513939Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:30:39.913513939Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:39.913513939Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:30:39.913513939Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:30:39.913513939Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:30:39.913513939Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:39.913513939Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:30:39.913513939Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:30:39.913513939Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:30:39.913513939Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:39.913513939Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:30:38.39525687Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:30:39.913513939Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:38.39525687Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518628
      certainty: inferred
      at: "2026-12-29T04:30:37.396207403Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:30:37.396207403Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:37.396207403Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:37.396207403Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:30:37.396207403Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:30:37.396207403Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:30:37.396207403Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:37.396207403Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:30:41.567355922Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-21373","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518641}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:30:41.931323667Z"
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
  at: "2026-12-29T04:30:42.0331645Z"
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
  at: "2026-12-29T04:30:42.077884116Z"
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
  at: "2026-12-29T04:30:42.080756386Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518641}}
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
  at: "2026-12-29T04:30:42.162833805Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518628,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:30:42.711974847Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"unresolved","multisite":false,"db_name":"","table_prefix":"","db_host":"","db_port":"","db_server":"","db_local":"","redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:30:42.736944192Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":500,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:30:43.067263931Z"
  exit: 0
  stdout: |
    {"replies":{"status":500,"seconds":"0.005","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.001","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.009","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517741
  changes: 0
  at: "2026-12-29T04:30:43.782814651Z"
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
    since: 1798517741
  changes: 0
  at: "2026-12-29T04:30:43.799929363Z"
  exit: 0
  stdout: |
    {"total":7,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":5,"at":1798518643}}
    {"from":1798517740,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517741
  changes: 0
  at: "2026-12-29T04:30:43.999641604Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"undefined","fatal":"true","text":"Fatal error: Uncaught Error: Call to undefined function wp()","file":"/var/www/shop/wp-blog-header.php","line":"16","symbol":"wp","count":5,"first":1798518641,"at":1798518643}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T04:30:44.105811058Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-29T04:30:45.529770764Z"
  exit: 1
  stdout: ""
  stderr: |
    the database settings of shop.test are unresolved
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:30:45.677303361Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":0,"config_whole":false}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:30:45.720884396Z"
  exit: 0
  stdout: |
    {"outcome":"fatal","parent":""}
    {"errors":{"kind":"undefined","fatal":"true","text":"Fatal error: Uncaught Error: Call to undefined function wp()","file":"/var/www/shop/wp-blog-header.php","line":"16","symbol":"wp","count":1,"first":1798518645,"at":1798518645}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T04:30:47.000200237Z"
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
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T04:30:48.030577237Z"
  exit: 0
  stdout: |
    {"at":1798518647}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test"],"size":97572749312,"free":75707695104,"inodes":16777216,"free_inodes":16217916}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5064462336,"free":5064351744,"inodes":819200,"free_inodes":819061}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2532233216,"free":2532233216,"inodes":409600,"free_inodes":409587}}
    {"disks":{"mount":"/var/www/shop","uses":["site"],"sites":["shop.test"],"size":157286400,"free":0,"inodes":3091100,"free_inodes":3087718}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:30:48.156043479Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":0.8,"requests":0,"busy":0.00,"on_cpu":0.00,"host_idle":0.00}
    {"worker_memory":571392}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T04:30:50.48800975Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.large_logs
  changes: 0
  at: "2026-12-29T04:30:51.283013354Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.weigh_disks
  args:
    mounts:
    - /var/www/shop
  changes: 0
  at: "2026-12-29T04:30:51.369555793Z"
  exit: 0
  stdout: |
    {"scans":{"mount":"/var/www/shop","files":3061,"fullest":"/var/www/shop/wp-includes","fullest_size":56721408,"crowded":"/var/www/shop/wp-includes","crowded_files":2203,"largest":"/var/www/shop/wp-includes/js/dist/block-editor.js","largest_size":2727936}}
    {"sites":{"mount":"/var/www/shop","name":"shop.test","bytes":76840960,"share":0.49}}
    {"deleted":{"mount":"/var/www/shop","path":"/var/www/shop/sync.log","bytes":80445440,"share":"51e-2","pid":1034,"holder":"sleep"}}
