format: 1
fault:
  site: shop.test
  subject: wp-login.php
started_at: "2026-12-29T04:33:41.604457438Z"
run: 42bd48fbd7b0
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
      at: "2026-12-29T04:33:33.109449768Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:33:33.109449768Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:33.109449768Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:33:33.109449768Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:33:33.109449768Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:33:33.109449768Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:33.109449768Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:33:31.962162187Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:33:31.962162187Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:33:31.962162187Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:31.962162187Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:33:31.962162187Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:33:31.962162187Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:33:31.962162187Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:31.962162187Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    changed_at:
      value: 1798518806
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:33:31.717461794Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:33:31.717461794Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:33:31.717461794Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:31.717461794Z"
    hostname:
      value: eval-29397
      certainty: verified
      at: "2026-12-29T04:33:31.717461794Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:33:31.717461794Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:33:31.717461794Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:33:31.717461794Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:33:31.717461794Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:33:31.717461794Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:33:31.717461794Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:31.717461794Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:31.717461794Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:31.717461794Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:31.992381603Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:31.962162187Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:31.717461794Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:31.717461794Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:31.717461794Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:32.032172937Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.032136884Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:31.952652973Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:31.992381603Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:33:31.992381603Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:33:31.992381603Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:33:31.992381603Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:33:33.109449768Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:33:33.109449768Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:33.109449768Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:33:33.109449768Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:33:33.109449768Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:33:33.109449768Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:33.109449768Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:33:33.109449768Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:33:33.109449768Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:33:33.109449768Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:33.109449768Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:33:32.476966035Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:33:33.109449768Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:32.476966035Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518806
      certainty: inferred
      at: "2026-12-29T04:33:32.032136884Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:33:32.032136884Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:32.032136884Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:32.032136884Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:33:32.032136884Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:33:32.032136884Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:33:32.032136884Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:32.032136884Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:33:41.702224192Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-29397","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518821}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:33:41.847616699Z"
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
  at: "2026-12-29T04:33:41.940190548Z"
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
  at: "2026-12-29T04:33:41.969158372Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518813}}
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
  at: "2026-12-29T04:33:41.998524206Z"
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
  at: "2026-12-29T04:33:42.05145561Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518806,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:33:42.336234641Z"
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
  at: "2026-12-29T04:33:42.356438071Z"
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
  at: "2026-12-29T04:33:42.382918805Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518813,"changed_at":1798518813}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:33:44.622919911Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.794","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"1.095","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798517921
  changes: 0
  at: "2026-12-29T04:33:44.897510454Z"
  exit: 0
  stdout: |
    {"total":178,"unattributed":0,"served_at":1798518824}
    {"errors":{"status":502,"count":76,"at":1798518824}}
    {"from":1798517920,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,10,34,32]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517921
  changes: 0
  at: "2026-12-29T04:33:44.994326074Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":77,"first":1798518814,"at":1798518824,"times":[1798518814,1798518815,1798518816,1798518817,1798518818,1798518819,1798518820,1798518821,1798518822,1798518823,1798518824]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:33:45.180692821Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":8},{"busy":5,"queued":7},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9}]}
    {"seconds":2.7,"requests":29,"busy":5.00,"on_cpu":0.05,"host_idle":0.60}
    {"worker_memory":2936832}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517921
  changes: 0
  at: "2026-12-29T04:33:45.224313694Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":77,"first":1798518814,"at":1798518824}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798517921
  changes: 0
  at: "2026-12-29T04:33:45.337000433Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798518817,"at":1798518817,"around":[1798518816,1798518817,1798518818]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: "2026-12-29T04:33:45.388000097Z"
  exit: 0
  stdout: |
    {"available":"23521396 KiB"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798518704
  changes: 0
  at: "2026-12-29T04:33:45.879955439Z"
  exit: 0
  stdout: |
    {"total":185}
    {"kinds":{"kind":"login","name":"wp-login.php","count":183,"clients":1,"urls":1,"first":1798518814,"at":1798518825}}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798518809,"at":1798518809}}
    {"kinds":{"kind":"robot","name":"curl","count":2,"clients":1,"urls":2,"first":1798518809,"at":1798518809}}
    {"kinds":{"kind":"parameter","name":"password","count":1,"clients":1,"urls":1,"first":1798518809,"at":1798518809}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798518806
  changes: 0
  at: "2026-12-29T04:33:45.897738624Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":82,"first":1798518814,"at":1798518825,"times":[1798518814,1798518815,1798518816,1798518817,1798518818,1798518819,1798518820,1798518821,1798518822,1798518823,1798518824,1798518825]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T04:33:45.950062344Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:33:46.28877851Z"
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
  at: "2026-12-29T04:33:47.390847177Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"4.4"}}
    {"folders":{"name":"//","workers":"0.6"}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T04:33:47.598846803Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":5,"idle":5,"oldest":0}}
    {"disk_reads":0,"reads":70}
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
  at: "2026-12-29T04:33:47.696908429Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:33:47.744037979Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.03,"demand":0.03,"io_stall":0.01}
    {"memory":25322295296,"available":24074338304,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.01,"demand":0.01,"memory":131059712,"io":0,"blocked":0.0,"oldest":21,"newest":21}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15802368,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15802368,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":5,"cpu":0.01,"demand":0.01,"memory":50372608,"io":0,"serving":0.01}}
    {"pools":{"name":"www","worker_memory":7905280}}
    {"pools":{"name":"odd","worker_memory":7901184}}
    {"pools":{"name":"shop","worker_memory":10354688}}
    {"pools":{"name":"blog","worker_memory":7901184}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T04:33:48.688075917Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T04:33:48.754230874Z"
  exit: 0
  stdout: |
    {"answered":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:33:49.122380281Z"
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
  at: "2026-12-29T04:33:49.636917239Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":23003136}
