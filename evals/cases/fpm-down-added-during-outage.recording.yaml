format: 1
fault:
  site: shop.test
  subject: php8.4-fpm.service
  pool: shop
started_at: "2026-12-29T04:31:48.754887288Z"
run: eba15ee9037f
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
      at: "2026-12-29T04:31:48.7385054Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:31:48.7385054Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:31:48.7385054Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:31:48.7385054Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:31:48.7385054Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:31:48.7385054Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:31:48.7385054Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:31:47.849597084Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:31:47.849597084Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:31:47.849597084Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:47.849597084Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:31:47.849597084Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:31:47.849597084Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:31:47.849597084Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:47.849597084Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    changed_at:
      value: 1798518705
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    running:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:31:47.571372695Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:31:47.571372695Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:31:47.571372695Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:47.571372695Z"
    hostname:
      value: eval-16024
      certainty: verified
      at: "2026-12-29T04:31:47.571372695Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:31:47.571372695Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:31:47.571372695Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:31:47.571372695Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:31:47.571372695Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:31:47.571372695Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:31:47.571372695Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:47.571372695Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:47.571372695Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:47.571372695Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:47.861663862Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:47.849597084Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:47.571372695Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:47.571372695Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:47.571372695Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:47.917096428Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:47.917038708Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    listening:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    listening:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    listening:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    listening:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:47.764435943Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:47.861663862Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:31:47.861663862Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:31:47.861663862Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:31:47.861663862Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:31:48.7385054Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:31:48.7385054Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:48.7385054Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:31:48.7385054Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    upstream_open:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:31:48.7385054Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:31:48.7385054Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:48.7385054Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:31:48.7385054Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    upstream_open:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:31:48.7385054Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:31:48.7385054Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:48.7385054Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:31:48.219269296Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:31:48.7385054Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    upstream_open:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:48.219269296Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518701
      certainty: inferred
      at: "2026-12-29T04:31:47.917038708Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:31:47.917038708Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:47.917038708Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:47.917038708Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:31:47.917038708Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:31:47.917038708Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:31:47.917038708Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:47.917038708Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:31:48.890214168Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-16024","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518708}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:31:49.028968926Z"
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
  at: "2026-12-29T04:31:49.225204796Z"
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
  at: "2026-12-29T04:31:49.246570547Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798518705}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T04:31:49.284267744Z"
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
  at: "2026-12-29T04:31:49.306503419Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518701,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:31:49.750323837Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:31:49.788519003Z"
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
  at: "2026-12-29T04:31:49.840906617Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518701,"changed_at":1798518705}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/odd
    name: odd
  tool: php.log
  args:
    since: 1798517808
  changes: 0
  at: "2026-12-29T04:31:50.01615938Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:31:50.191278033Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.000","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.000","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: web.replies
  args:
    since: 1798517808
  changes: 0
  at: "2026-12-29T04:31:50.541526895Z"
  exit: 0
  stdout: |
    {"total":9,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":7,"at":1798518710}}
    {"from":1798517805,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5,2]}
    {"log":"/var/log/nginx/odd.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: web.upstream_errors
  args:
    since: 1798517808
  changes: 0
  at: "2026-12-29T04:31:50.61274815Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-odd.sock","count":7,"first":1798518706,"at":1798518710,"times":[1798518706,1798518709,1798518710]}}
    {"log":"/var/log/nginx/odd.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: wp.errors
  args:
    since: 1798517808
  changes: 0
  at: "2026-12-29T04:31:50.798672066Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"open() \"/var/www/odd site; `touch x` & it's \"(new)\"/missing.png\" failed (2: No such file or directory)","count":1,"first":1798518705,"at":1798518705}}
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-odd.sock failed (2: No such file or directory) while connecting to upstream","count":7,"first":1798518706,"at":1798518710}}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:31:51.116775878Z"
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
  at: "2026-12-29T04:31:51.188048395Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798517808
  changes: 0
  at: "2026-12-29T04:31:51.288773522Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T04:31:51.312494122Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-odd.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T04:31:51.319618246Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/odd.test","lines":[13],"written":"unix:/run/php/php8.4-fpm-odd.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":13,"text":"fastcgi_pass unix:/run/php/php8.4-fpm-odd.sock;"}}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: web.upstream_errors
  args:
    since: 1798518701
  changes: 0
  at: "2026-12-29T04:31:51.441321055Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-odd.sock","count":7,"first":1798518706,"at":1798518710,"times":[1798518706,1798518709,1798518710]}}
    {"log":"/var/log/nginx/odd.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:31:51.581457971Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":960,"config_whole":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T04:31:51.676992868Z"
  exit: 0
  stdout: |
    {"at":1798518711}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":75707899904,"inodes":16777216,"free_inodes":16217844}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5064462336,"free":5064368128,"inodes":819200,"free_inodes":819070}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2532233216,"free":2532233216,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.changes
  args:
    since: 1798496208
  changes: 0
  at: "2026-12-29T04:31:51.860491339Z"
  exit: 0
  stdout: |
    {"changes":{"kind":"service","name":"php8.4-fpm.service (now inactive)","at":1798518705}}
    {"changes":{"kind":"file","name":"/etc/machine-id","at":1798518701}}
    {"changes":{"kind":"file","name":"/etc/alternatives/php-fpm.sock","at":1798518701}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key.pub","at":1798518700}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key","at":1798518700}}
    {"changes":{"kind":"file","name":"/etc/hosts","at":1798518700}}
    {"changes":{"kind":"file","name":"/etc/hostname","at":1798518700}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key.pub","at":1798518699}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key","at":1798518699}}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: wp.changes
  args:
    since: 1798496208
  changes: 0
  at: "2026-12-29T04:31:52.080693148Z"
  exit: 0
  stdout: |
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/xmlrpc.php","file":"/var/www/odd site; `touch x` & it's \"(new)\"/xmlrpc.php","files":1,"code":true,"at":1798512698}}
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-trackback.php","file":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-trackback.php","files":1,"code":true,"at":1798512698}}
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-signup.php","file":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-signup.php","files":1,"code":true,"at":1798512698}}
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-settings.php","file":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-settings.php","files":1,"code":true,"at":1798512698}}
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-mail.php","file":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-mail.php","files":1,"code":true,"at":1798512698}}
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-login.php","file":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-login.php","files":1,"code":true,"at":1798512698}}
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-load.php","file":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-load.php","files":1,"code":true,"at":1798512698}}
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-links-opml.php","file":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-links-opml.php","files":1,"code":true,"at":1798512698}}
    {"changes":{"part":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-includes/","file":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-includes/wp-diff.php","files":592,"code":true,"at":1798512698}}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: wp.errors
  args:
    since: 1798496208
  changes: 0
  at: "2026-12-29T04:31:52.117932369Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"open() \"/var/www/odd site; `touch x` & it's \"(new)\"/missing.png\" failed (2: No such file or directory)","count":1,"first":1798518705,"at":1798518705}}
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-odd.sock failed (2: No such file or directory) while connecting to upstream","count":7,"first":1798518706,"at":1798518710}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:31:52.165263486Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-16024","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518712}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:31:52.332046556Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518701,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:31:52.499382252Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518701,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:31:52.5576714Z"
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
  at: "2026-12-29T04:31:52.640980004Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798518705}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T04:31:52.767750499Z"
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
  at: "2026-12-29T04:31:53.09139232Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T04:31:53.118205552Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518701,"changed_at":1798518705}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:31:53.187525005Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:31:53.230365599Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-16024","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518713}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:31:53.374150649Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518701,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:31:53.514912393Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518701,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:31:53.568187778Z"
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
  at: "2026-12-29T04:31:53.671869623Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798518705}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T04:31:53.786024717Z"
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
  at: "2026-12-29T04:31:54.059256777Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T04:31:54.085750718Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518701,"changed_at":1798518705}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:31:54.15714616Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.start
  changes: 0
  at: "2026-12-29T04:31:54.351589629Z"
  exit: 0
  stdout: |
    {"started":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 1
  at: "2026-12-29T04:31:55.038810452Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-16024","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518715}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T04:31:55.176021726Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518701,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T04:31:55.315942549Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518701,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 1
  at: "2026-12-29T04:31:55.362205361Z"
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
  at: "2026-12-29T04:31:55.444048768Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518714}}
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
  at: "2026-12-29T04:31:55.534937253Z"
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
  changes: 1
  at: "2026-12-29T04:31:55.828623419Z"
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
  tool: host.wait
  args:
    seconds: 2
  changes: 1
  at: "2026-12-29T04:31:57.843650491Z"
  exit: 0
  stdout: |
    {"ended":1798518717}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 1
  at: "2026-12-29T04:31:57.867009213Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518714,"changed_at":1798518714}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: http.probe
  args:
    times: 2
  changes: 1
  at: "2026-12-29T04:31:58.60447419Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.483","bytes":49729,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.053","bytes":49729,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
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
  changes: 1
  at: "2026-12-29T04:32:01.615674253Z"
  exit: 0
  stdout: |
    {"ended":1798518721}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 1
  at: "2026-12-29T04:32:06.638274297Z"
  exit: 0
  stdout: |
    {"ended":1798518726}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: http.probe
  args:
    times: 3
  changes: 1
  at: "2026-12-29T04:32:07.362898801Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.134","bytes":49729,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.059","bytes":49729,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.088","bytes":49729,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://odd.test/","leads_to":"","loop":""}}
    {"failed":0}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: web.upstream_errors
  args:
    since: 1798518721
  changes: 1
  at: "2026-12-29T04:32:07.699488163Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/odd.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/odd site; `touch x` & it's "(new)"
    name: odd.test
  tool: web.replies
  args:
    since: 1798518708
  changes: 1
  at: "2026-12-29T04:32:08.007420119Z"
  exit: 0
  stdout: |
    {"total":17,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":4,"at":1798518710}}
    {"from":1798518705,"every":5,"counts":[2,2,0,0,0]}
    {"log":"/var/log/nginx/odd.access.log"}
