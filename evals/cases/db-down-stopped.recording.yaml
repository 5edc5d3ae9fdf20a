format: 1
fault:
  site: shop.test
  subject: mariadb.service
started_at: "2026-12-29T04:30:00.352395736Z"
run: 076aa9e872b9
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
      at: "2026-12-29T04:29:59.139429396Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:29:59.139429396Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:29:59.139429396Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:29:59.139429396Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:29:59.139429396Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:29:59.139429396Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:29:59.139429396Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:29:57.588003504Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:29:57.588003504Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:29:57.588003504Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:57.588003504Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:29:57.588003504Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:29:57.588003504Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:29:57.588003504Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:57.588003504Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    changed_at:
      value: 1798518591
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:29:57.239711392Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:29:57.239711392Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:29:57.239711392Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:57.239711392Z"
    hostname:
      value: eval-6378
      certainty: verified
      at: "2026-12-29T04:29:57.239711392Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:29:57.239711392Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:29:57.239711392Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:29:57.239711392Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:29:57.239711392Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:29:57.239711392Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:29:57.239711392Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:57.239711392Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:57.239711392Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:57.239711392Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:57.578316719Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:57.588003504Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:57.239711392Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:57.239711392Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:57.239711392Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:57.658728692Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:57.658435071Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:57.597624003Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:57.578316719Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:29:57.578316719Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:29:57.578316719Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:29:57.578316719Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:29:59.139429396Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:29:59.139429396Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:59.139429396Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:29:59.139429396Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:29:59.139429396Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:29:59.139429396Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:59.139429396Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:29:59.139429396Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:29:59.139429396Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:29:59.139429396Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:59.139429396Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:29:58.154005966Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:29:59.139429396Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:58.154005966Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518591
      certainty: inferred
      at: "2026-12-29T04:29:57.658435071Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:29:57.658435071Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:57.658435071Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:57.658435071Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:29:57.658435071Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:29:57.658435071Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:29:57.658435071Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:57.658435071Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:30:00.616170765Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-6378","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518600}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:30:00.836088068Z"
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
  at: "2026-12-29T04:30:00.906982905Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":false,"login":false,"version":"11.8.9-MariaDB-0+deb13u1","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: "2026-12-29T04:30:01.025634906Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518591}}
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
  at: "2026-12-29T04:30:01.07687504Z"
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
  at: "2026-12-29T04:30:01.202079182Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518591,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:30:02.387123168Z"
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
  at: "2026-12-29T04:30:02.444303749Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":500,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"expires\",\"cache-control\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:30:03.096725672Z"
  exit: 0
  stdout: |
    {"replies":{"status":500,"seconds":"0.025","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.014","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.001","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517700
  changes: 0
  at: "2026-12-29T04:30:03.712022267Z"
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
    since: 1798517700
  changes: 0
  at: "2026-12-29T04:30:03.77613258Z"
  exit: 0
  stdout: |
    {"total":7,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":5,"at":1798518603}}
    {"from":1798517700,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:30:04.333827692Z"
  exit: 0
  stdout: |
    {"outcome":"status","parent":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517700
  changes: 0
  at: "2026-12-29T04:30:04.401205453Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T04:30:05.29267054Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":59719680}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T04:30:05.393694194Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_log
  args:
    unit: mariadb.service
    since: 1798517700
  changes: 0
  at: "2026-12-29T04:30:05.453645237Z"
  exit: 0
  stdout: |
    {"spells":{"result":"stopped","first":1798518599,"until":1798518605}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:30:06.224579718Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798517700
  changes: 0
  at: "2026-12-29T04:30:06.381253418Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T04:30:06.978739931Z"
  exit: 0
  stdout: |
    {"at":1798518606}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":75722379264,"inodes":16777216,"free_inodes":16217930}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5064462336,"free":5064368128,"inodes":819200,"free_inodes":819069}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2532233216,"free":2532233216,"inodes":409600,"free_inodes":409591}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.changes
  args:
    since: 1798496100
  changes: 0
  at: "2026-12-29T04:30:07.437874941Z"
  exit: 0
  stdout: |
    {"changes":{"kind":"service","name":"mariadb.service (now inactive)","at":1798518599}}
    {"changes":{"kind":"file","name":"/etc/machine-id","at":1798518591}}
    {"changes":{"kind":"file","name":"/etc/alternatives/php-fpm.sock","at":1798518591}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key.pub","at":1798518590}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key","at":1798518590}}
    {"changes":{"kind":"file","name":"/etc/hosts","at":1798518590}}
    {"changes":{"kind":"file","name":"/etc/hostname","at":1798518590}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key.pub","at":1798518588}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key","at":1798518588}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798496100
  changes: 0
  at: "2026-12-29T04:30:07.823814014Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.changes
  args:
    since: 1798496100
  changes: 0
  at: "2026-12-29T04:30:07.824584456Z"
  exit: 0
  stdout: |
    {"changes":{"part":"/var/www/shop/xmlrpc.php","file":"/var/www/shop/xmlrpc.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-trackback.php","file":"/var/www/shop/wp-trackback.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-signup.php","file":"/var/www/shop/wp-signup.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-settings.php","file":"/var/www/shop/wp-settings.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-mail.php","file":"/var/www/shop/wp-mail.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-login.php","file":"/var/www/shop/wp-login.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-load.php","file":"/var/www/shop/wp-load.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-links-opml.php","file":"/var/www/shop/wp-links-opml.php","files":1,"code":true,"at":1798512689}}
    {"changes":{"part":"/var/www/shop/wp-includes/","file":"/var/www/shop/wp-includes/wp-diff.php","files":592,"code":true,"at":1798512689}}
