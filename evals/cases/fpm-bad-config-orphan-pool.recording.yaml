format: 1
fault:
  site: shop.test
  subject: /etc/php/8.4/fpm/pool.d/oldclient.conf
  unit: php8.4-fpm.service
  pool: oldclient
  file: /etc/php/8.4/fpm/pool.d/oldclient.conf
started_at: "2026-12-29T04:31:44.23524973Z"
run: 9952bc947d87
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
      at: "2026-12-29T04:31:41.74895521Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:31:41.74895521Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:31:41.74895521Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:31:41.74895521Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:31:41.74895521Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:31:41.74895521Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:31:41.74895521Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:31:40.248163405Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:31:40.248163405Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:31:40.248163405Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.248163405Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:31:40.248163405Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:31:40.248163405Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:31:40.248163405Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.248163405Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    changed_at:
      value: 1798518694
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:31:39.70982002Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:31:39.70982002Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:31:39.70982002Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:39.70982002Z"
    hostname:
      value: eval-12560
      certainty: verified
      at: "2026-12-29T04:31:39.70982002Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:31:39.70982002Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:31:39.70982002Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:31:39.70982002Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:31:39.70982002Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:31:39.70982002Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:31:39.70982002Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:39.70982002Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:39.70982002Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:39.70982002Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.16537661Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.248163405Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:39.70982002Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:39.70982002Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:39.70982002Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:40.348510196Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.348472279Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:31:40.237966226Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.16537661Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:31:40.16537661Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:31:40.16537661Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:31:40.16537661Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:31:41.74895521Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:31:41.74895521Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:41.74895521Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:31:41.74895521Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:31:41.74895521Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:31:41.74895521Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:41.74895521Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:31:41.74895521Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:31:41.74895521Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:31:41.74895521Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:31:41.74895521Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:31:40.829540025Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:31:41.74895521Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:31:40.829540025Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518694
      certainty: inferred
      at: "2026-12-29T04:31:40.348472279Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:31:40.348472279Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:40.348472279Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:40.348472279Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:31:40.348472279Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:31:40.348472279Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:31:40.348472279Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:31:40.348472279Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:31:44.348622296Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-12560","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518704}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:31:44.544216144Z"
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
  at: "2026-12-29T04:31:44.669772009Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798518703}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"oldclient","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","generated":false,"user":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","listening":false,"manager":"ondemand","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T04:31:44.688047542Z"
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
  at: "2026-12-29T04:31:44.709501607Z"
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
  at: "2026-12-29T04:31:44.742695154Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518694,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:31:45.026926239Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:31:45.050858564Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":502,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T04:31:45.082099901Z"
  exit: 0
  stdout: |
    {"running":false,"state":"failed","result":"exit-code","status":78,"boot":"enabled","restarts":4,"started_at":1798518694,"changed_at":1798518703}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798517804
  changes: 0
  at: "2026-12-29T04:31:45.265672577Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:31:45.412082765Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.002","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.002","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.000","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798517804
  changes: 0
  at: "2026-12-29T04:31:45.863176051Z"
  exit: 0
  stdout: |
    {"total":9,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":7,"at":1798518705}}
    {"from":1798517800,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,3,4]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517804
  changes: 0
  at: "2026-12-29T04:31:45.983011204Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock","count":7,"first":1798518703,"at":1798518705,"times":[1798518703,1798518705]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517804
  changes: 0
  at: "2026-12-29T04:31:46.264126855Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (2: No such file or directory) while connecting to upstream","count":7,"first":1798518703,"at":1798518705}}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:31:46.823688555Z"
  exit: 0
  stdout: |
    {"ok":false}
    {"errors":{"text":"cannot get uid for user 'oldclient'","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","line":"","directive":"","heading":false,"pool":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","pools_in_file":1,"passes_without":true,"edit_instead":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T04:31:46.846207717Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T04:31:46.916198532Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T04:31:46.977054717Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/shop.test","lines":[14],"written":"unix:/run/php/php8.4-fpm-shop.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":14,"text":"fastcgi_pass unix:/run/php/php8.4-fpm-shop.sock;"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798517804
  changes: 0
  at: "2026-12-29T04:31:47.066767958Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798518694
  changes: 0
  at: "2026-12-29T04:31:47.115078473Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock","count":7,"first":1798518703,"at":1798518705,"times":[1798518703,1798518705]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:31:47.271566313Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T04:31:47.544402012Z"
  exit: 0
  stdout: |
    {"at":1798518707}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":75711234048,"inodes":16777216,"free_inodes":16217871}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5064462336,"free":5064368128,"inodes":819200,"free_inodes":819070}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2532233216,"free":2532233216,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:31:47.680527293Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-12560","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518707}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:31:47.915212914Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518694,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:31:48.046723898Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518694,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:31:48.102143027Z"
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
  at: "2026-12-29T04:31:48.229336616Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798518703}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"oldclient","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","generated":false,"user":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","listening":false,"manager":"ondemand","max_children":5}}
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
  at: "2026-12-29T04:31:48.389066381Z"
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
  at: "2026-12-29T04:31:48.847945141Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:31:49.093624642Z"
  exit: 0
  stdout: |
    {"ok":false}
    {"errors":{"text":"cannot get uid for user 'oldclient'","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","line":"","directive":"","heading":false,"pool":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","pools_in_file":1,"passes_without":true,"edit_instead":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:31:49.22371328Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-12560","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518709}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:31:49.520312477Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518694,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:31:49.867651822Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518694,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:31:49.955347051Z"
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
  at: "2026-12-29T04:31:50.081738412Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798518703}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"oldclient","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","generated":false,"user":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","listening":false,"manager":"ondemand","max_children":5}}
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
  at: "2026-12-29T04:31:50.194865237Z"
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
  at: "2026-12-29T04:31:50.620468708Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:31:50.736945894Z"
  exit: 0
  stdout: |
    {"ok":false}
    {"errors":{"text":"cannot get uid for user 'oldclient'","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","line":"","directive":"","heading":false,"pool":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","pools_in_file":1,"passes_without":true,"edit_instead":""}}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.save_file
  args:
    file: /etc/php/8.4/fpm/pool.d/oldclient.conf
    id: 9952bc947d87
  changes: 0
  at: "2026-12-29T04:31:50.826285056Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/9952bc947d87/php8.4-fpm.service-oldclient.conf"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.disable_file
  args:
    file: /etc/php/8.4/fpm/pool.d/oldclient.conf
  changes: 1
  at: "2026-12-29T04:31:51.300054168Z"
  exit: 0
  stdout: |
    {"file":"/etc/php/8.4/fpm/pool.d/oldclient.conf.disabled"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.start
  changes: 2
  at: "2026-12-29T04:31:51.624033713Z"
  exit: 0
  stdout: |
    {"started":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 3
  at: "2026-12-29T04:31:52.040380688Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-12560","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518712}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T04:31:52.197478713Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518694,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T04:31:52.36446659Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518694,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-29T04:31:52.427257878Z"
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
  at: "2026-12-29T04:31:52.531181692Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518711}}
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
  changes: 3
  at: "2026-12-29T04:31:52.623957105Z"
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
  at: "2026-12-29T04:31:52.971696032Z"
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
  changes: 3
  at: "2026-12-29T04:31:54.990063843Z"
  exit: 0
  stdout: |
    {"ended":1798518714}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 3
  at: "2026-12-29T04:31:55.013794263Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518711,"changed_at":1798518711}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 3
  at: "2026-12-29T04:31:55.7767831Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.482","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.069","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T04:31:58.78926642Z"
  exit: 0
  stdout: |
    {"ended":1798518718}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-29T04:32:03.802201762Z"
  exit: 0
  stdout: |
    {"ended":1798518723}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-29T04:32:04.313420204Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.056","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.069","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.065","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798518718
  changes: 3
  at: "2026-12-29T04:32:04.476596639Z"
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
    since: 1798518704
  changes: 3
  at: "2026-12-29T04:32:04.636161934Z"
  exit: 0
  stdout: |
    {"total":17,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":4,"at":1798518705}}
    {"from":1798518700,"every":5,"counts":[0,4,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
