format: 1
fault:
  site: shop.test
  pool: shop
  table: wp_postmeta
  column: meta_key
started_at: "2026-12-29T04:30:24.369589002Z"
run: 92d0fa7f22cc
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
      at: "2026-12-29T04:30:19.242793362Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:30:19.242793362Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:30:19.242793362Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:30:19.242793362Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:30:19.242793362Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:30:19.242793362Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:30:19.242793362Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:30:18.215963764Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:30:18.215963764Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:30:18.215963764Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.215963764Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:30:18.215963764Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:30:18.215963764Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:30:18.215963764Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.215963764Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    changed_at:
      value: 1798518612
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:30:17.884709554Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:30:17.884709554Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:30:17.884709554Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:17.884709554Z"
    hostname:
      value: eval-15320
      certainty: verified
      at: "2026-12-29T04:30:17.884709554Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:30:17.884709554Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:30:17.884709554Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:30:17.884709554Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:30:17.884709554Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:30:17.884709554Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:30:17.884709554Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:17.884709554Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:17.884709554Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:17.884709554Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.184698765Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.215963764Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:17.884709554Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:17.884709554Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:17.884709554Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:18.293875509Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.293833493Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:30:18.192953983Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.184698765Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:30:18.184698765Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:30:18.184698765Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:30:18.184698765Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:30:19.242793362Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:30:19.242793362Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:19.242793362Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:30:19.242793362Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:30:19.242793362Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:30:19.242793362Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:19.242793362Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:30:19.242793362Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:30:19.242793362Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:30:19.242793362Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:30:19.242793362Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:30:18.608605152Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:30:19.242793362Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:30:18.608605152Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518612
      certainty: inferred
      at: "2026-12-29T04:30:18.293833493Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:30:18.293833493Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:18.293833493Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:18.293833493Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:30:18.293833493Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:30:18.293833493Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:30:18.293833493Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:30:18.293833493Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:30:24.544526308Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15320","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518624}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:30:24.909671547Z"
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
  at: "2026-12-29T04:30:24.968659502Z"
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
  at: "2026-12-29T04:30:25.058022877Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518619}}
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
  at: "2026-12-29T04:30:25.075158993Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518612,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T04:30:25.151068633Z"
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
  at: "2026-12-29T04:30:25.726501745Z"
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
  at: "2026-12-29T04:30:25.767436482Z"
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
  at: "2026-12-29T04:30:25.877983846Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518619,"changed_at":1798518619}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:30:29.198236738Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9}]}
    {"seconds":3.2,"requests":12,"busy":5.00,"on_cpu":0.00,"host_idle":0.00}
    {"worker_memory":3965747}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798517724
  changes: 0
  at: "2026-12-29T04:30:29.70679822Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798518623,"at":1798518623,"around":[1798518622,1798518623,1798518624]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517724
  changes: 0
  at: "2026-12-29T04:30:29.928158755Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":147,"first":1798518621,"at":1798518629,"times":[1798518621,1798518622,1798518623,1798518624,1798518625,1798518626,1798518627,1798518628,1798518629]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:30:33.424434155Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"7.238","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":1}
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
    since: 1798517724
  changes: 0
  at: "2026-12-29T04:30:34.113379381Z"
  exit: 0
  stdout: |
    {"total":242,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":214,"at":1798518633}}
    {"from":1798517720,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,65,84,65]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517724
  changes: 0
  at: "2026-12-29T04:30:34.740508839Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":219,"first":1798518621,"at":1798518634}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: "2026-12-29T04:30:34.972051254Z"
  exit: 0
  stdout: |
    {"available":"23479056 KiB"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T04:30:36.037255027Z"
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
    since: 1798518509
  changes: 0
  at: "2026-12-29T04:30:36.223928842Z"
  exit: 0
  stdout: |
    {"total":270}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798518614,"at":1798518614}}
    {"kinds":{"kind":"robot","name":"curl","count":6,"clients":1,"urls":3,"first":1798518614,"at":1798518624}}
    {"kinds":{"kind":"parameter","name":"featured","count":264,"clients":1,"urls":11,"first":1798518621,"at":1798518635}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798518612
  changes: 0
  at: "2026-12-29T04:30:36.38007741Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":250,"first":1798518621,"at":1798518636,"times":[1798518621,1798518622,1798518623,1798518624,1798518625,1798518626,1798518627,1798518628,1798518629,1798518630,1798518631,1798518632,1798518633,1798518634,1798518635,1798518636]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T04:30:36.429492871Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T04:30:37.16506843Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"5.0"}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:30:37.629137187Z"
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
  at: "2026-12-29T04:30:37.724884375Z"
  exit: 0
  stdout: |
    {"missing":{"table":"wp_postmeta","index":"meta_key","column":"meta_key","columns":"meta_key(191)","name_taken":false,"engine":"InnoDB","bytes":41500672}}
    {"tables":11}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T04:30:38.360934798Z"
  exit: 0
  stdout: |
    {"data":88555520}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":5,"idle":0,"oldest":4}}
    {"holders":{"user":"root","connections":1,"idle":1,"oldest":0}}
    {"holders":{"user":"unauthenticated user","connections":1,"idle":0,"oldest":0}}
    {"disk_reads":4,"reads":2569}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:30:38.401233662Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.27,"demand":0.27,"io_stall":0.02}
    {"memory":25322295296,"available":24004333568,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":40,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.23,"demand":0.23,"memory":170962944,"io":586831,"blocked":0.0,"oldest":26,"newest":26}}
    {"groups":{"name":"systemd-journal","role":"other","user":"root","site":"","pid":18,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.03,"demand":0.03,"memory":2859008,"io":630154,"blocked":0.0,"oldest":26,"newest":26}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":5,"cpu":0.00,"demand":0.00,"memory":52006912,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":7905280}}
    {"pools":{"name":"shop","worker_memory":12374016}}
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
  at: "2026-12-29T04:30:43.247138282Z"
  exit: 0
  stdout: |
    {"oldest_transaction":66,"oldest_transaction_age":4}
    {"samples":10,"running":5.50}
    {"queries":{"shape":"SELECT post_id FROM wp_postmeta WHERE meta_key = ? AND meta_value <> ?","running":5.40,"sightings":54,"sessions":13,"table":"wp_postmeta","examined":597840,"access":"ALL"}}
    {"scanned_for":"wp_postmeta.meta_key"}
    {"queries":{"shape":"SELECT option_name, option_value FROM wp_options WHERE autoload IN ( ? )","running":0.10,"sightings":1,"sessions":1}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:30:44.507431299Z"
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
  at: "2026-12-29T04:30:46.26832797Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":22881280}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:30:46.37384477Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15320","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518646}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:30:46.64454368Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518612,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:30:46.987075324Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518612,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:30:47.292233569Z"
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
  at: "2026-12-29T04:30:47.824260587Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518619}}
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
  at: "2026-12-29T04:30:48.36720918Z"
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
  at: "2026-12-29T04:30:49.197576303Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.free_space
  changes: 0
  at: "2026-12-29T04:30:49.6013538Z"
  exit: 0
  stdout: |
    {"data":75707322368,"temporary":2532233216}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.missing_indexes
  args:
    schema: shop
    prefix: wp_
    table: wp_postmeta
    index: meta_key
  changes: 0
  at: "2026-12-29T04:30:49.722591701Z"
  exit: 0
  stdout: |
    {"missing":{"table":"wp_postmeta","index":"meta_key","column":"meta_key","columns":"meta_key(191)","name_taken":false,"engine":"InnoDB","bytes":41500672}}
    {"tables":1}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database_settings
  changes: 0
  at: "2026-12-29T04:30:50.162517472Z"
  exit: 0
  stdout: |
    {"db_name":"shop","table_prefix":"wp_","own":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:30:50.264036546Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15320","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518650}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:30:50.481178708Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518612,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:30:50.948095279Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518612,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:30:51.155454769Z"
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
  at: "2026-12-29T04:30:51.512148927Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518619}}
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
  at: "2026-12-29T04:30:51.920261399Z"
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
  at: "2026-12-29T04:30:52.704136239Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.missing_indexes
  args:
    schema: shop
    prefix: wp_
    table: wp_postmeta
    index: meta_key
  changes: 0
  at: "2026-12-29T04:30:53.059985007Z"
  exit: 0
  stdout: |
    {"missing":{"table":"wp_postmeta","index":"meta_key","column":"meta_key","columns":"meta_key(191)","name_taken":false,"engine":"InnoDB","bytes":41500672}}
    {"tables":1}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.free_space
  changes: 0
  at: "2026-12-29T04:30:53.105261804Z"
  exit: 0
  stdout: |
    {"data":76271796224,"temporary":2532233216}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database_settings
  changes: 0
  at: "2026-12-29T04:30:53.992245796Z"
  exit: 0
  stdout: |
    {"db_name":"shop","table_prefix":"wp_","own":true}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.save_definition
  args:
    schema: shop
    table: wp_postmeta
    id: 92d0fa7f22cc
  changes: 0
  at: "2026-12-29T04:30:54.476314263Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/92d0fa7f22cc/shop.wp_postmeta.sql"}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.add_stock_index
  args:
    schema: shop
    prefix: wp_
    table: wp_postmeta
    index: meta_key
    columns: meta_key(191)
  changes: 1
  at: "2026-12-29T04:31:07.645375817Z"
  exit: 0
  stdout: |
    {"added":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 2
  at: "2026-12-29T04:31:08.068794938Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15320","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518668}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-29T04:31:08.274117087Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518612,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-29T04:31:08.447697463Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518612,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 2
  at: "2026-12-29T04:31:08.496552628Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 2
  at: "2026-12-29T04:31:08.599566626Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518619}}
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
  changes: 2
  at: "2026-12-29T04:31:08.74045277Z"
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
  changes: 2
  at: "2026-12-29T04:31:09.131917719Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.missing_indexes
  args:
    schema: shop
    prefix: wp_
    table: wp_postmeta
    index: meta_key
  changes: 2
  at: "2026-12-29T04:31:09.23790162Z"
  exit: 0
  stdout: |
    {"tables":1}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 2
  at: "2026-12-29T04:31:09.582265047Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.066","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.043","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  changes: 2
  at: "2026-12-29T04:31:12.597459637Z"
  exit: 0
  stdout: |
    {"ended":1798518672}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 2
  at: "2026-12-29T04:31:17.616117404Z"
  exit: 0
  stdout: |
    {"ended":1798518677}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 2
  at: "2026-12-29T04:31:18.409620031Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.126","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.061","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.147","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798518672
  changes: 2
  at: "2026-12-29T04:31:18.703928236Z"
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
    since: 1798518624
  changes: 2
  at: "2026-12-29T04:31:18.98796029Z"
  exit: 0
  stdout: |
    {"total":1026,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":725,"at":1798518667}}
    {"from":1798518620,"every":5,"counts":[19,84,82,84,85,82,83,80,84,42,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 2
  at: "2026-12-29T04:31:21.969817767Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":2.9,"requests":3,"busy":0.15,"on_cpu":0.15,"host_idle":0.10}
    {"worker_memory":2930005}
