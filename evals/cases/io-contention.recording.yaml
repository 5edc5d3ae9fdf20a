format: 1
fault:
  site: shop.test
  subject: gzip
started_at: "2026-12-29T04:33:25.307871738Z"
run: 75ad1707c845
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
      at: "2026-12-29T04:33:23.532861954Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:33:23.532861954Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:23.532861954Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:33:23.532861954Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:33:23.532861954Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:33:23.532861954Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:23.532861954Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:33:22.208624947Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:33:22.208624947Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:33:22.208624947Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.208624947Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:33:22.208624947Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:33:22.208624947Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:33:22.208624947Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.208624947Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    changed_at:
      value: 1798518797
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:33:21.743633724Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:33:21.743633724Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:33:21.743633724Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:21.743633724Z"
    hostname:
      value: eval-24992
      certainty: verified
      at: "2026-12-29T04:33:21.743633724Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:33:21.743633724Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:33:21.743633724Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:33:21.743633724Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:33:21.743633724Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:33:21.743633724Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:33:21.743633724Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:21.743633724Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:21.743633724Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:21.743633724Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.134850001Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.208624947Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:21.743633724Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:21.743633724Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:21.743633724Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:22.273294228Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.273239265Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:22.214061825Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.134850001Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:33:22.134850001Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:33:22.134850001Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:33:22.134850001Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:33:23.532861954Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:33:23.532861954Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:23.532861954Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:33:23.532861954Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:33:23.532861954Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:33:23.532861954Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:23.532861954Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:33:23.532861954Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:33:23.532861954Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:33:23.532861954Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:23.532861954Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:33:22.882316932Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:33:23.532861954Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:22.882316932Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518796
      certainty: inferred
      at: "2026-12-29T04:33:22.273239265Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:33:22.273239265Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:22.273239265Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:22.273239265Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:33:22.273239265Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:33:22.273239265Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:33:22.273239265Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:22.273239265Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:33:25.572336289Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-24992","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518805}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:33:25.938538642Z"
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
  at: "2026-12-29T04:33:26.173808656Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518797}}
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
  at: "2026-12-29T04:33:26.218279054Z"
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
  at: "2026-12-29T04:33:26.24793123Z"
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
  at: "2026-12-29T04:33:26.254541093Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518796,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:33:26.829398622Z"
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
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:33:28.255140928Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.39,"demand":0.50,"io_stall":0.02}
    {"memory":25322295296,"available":24039555072,"swapped":0}
    {"groups":{"name":"gzip","role":"archive","user":"root","site":"","pid":1027,"parent":"sh","nice":0,"astray":"","processes":1,"cpu":0.37,"demand":0.48,"memory":618496,"io":0,"blocked":0.0,"oldest":4,"newest":4}}
    {"groups":{"name":"dd","role":"archive","user":"root","site":"","pid":1416,"parent":"sh","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":1163264,"io":20763881,"blocked":0.0,"oldest":1,"newest":1}}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":40,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":129183744,"io":0,"blocked":0.0,"oldest":11,"newest":11}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20590592,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20471808,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20373504,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":12685312}}
    {"pools":{"name":"shop","worker_memory":12468224}}
    {"pools":{"name":"blog","worker_memory":12566528}}
