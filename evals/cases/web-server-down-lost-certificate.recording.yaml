format: 1
fault:
  site: shop.test
  subject: nginx.service
started_at: "2026-12-29T03:22:50.236572931Z"
run: 71f84dfef99b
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
      at: "2026-12-29T03:22:49.879911368Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T03:22:49.879911368Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T03:22:49.879911368Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T03:22:49.879911368Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T03:22:49.879911368Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T03:22:49.879911368Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T03:22:49.879911368Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T03:22:48.837388906Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T03:22:48.837388906Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T03:22:48.837388906Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:48.837388906Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T03:22:48.837388906Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T03:22:48.837388906Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T03:22:48.837388906Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:48.837388906Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    changed_at:
      value: 1798514564
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T03:22:48.583147876Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T03:22:48.583147876Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T03:22:48.583147876Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T03:22:48.583147876Z"
    hostname:
      value: eval-31917
      certainty: verified
      at: "2026-12-29T03:22:48.583147876Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T03:22:48.583147876Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T03:22:48.583147876Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T03:22:48.583147876Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T03:22:48.583147876Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T03:22:48.583147876Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T03:22:48.583147876Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T03:22:48.583147876Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T03:22:48.583147876Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:48.583147876Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:48.803949134Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:48.837388906Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:48.583147876Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:48.583147876Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:48.583147876Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T03:22:48.935589391Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:48.935529422Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T03:22:48.886805361Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:48.803949134Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T03:22:48.803949134Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T03:22:48.803949134Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T03:22:48.803949134Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T03:22:49.879911368Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T03:22:49.879911368Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T03:22:49.879911368Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T03:22:49.879911368Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T03:22:49.879911368Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T03:22:49.879911368Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T03:22:49.879911368Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T03:22:49.879911368Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T03:22:49.261141319Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T03:22:49.879911368Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T03:22:49.261141319Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798514564
      certainty: inferred
      at: "2026-12-29T03:22:48.935529422Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T03:22:48.935529422Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T03:22:48.935529422Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T03:22:48.935529422Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T03:22:48.935529422Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T03:22:48.935529422Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T03:22:48.935529422Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T03:22:48.935529422Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T03:22:50.34525031Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-31917","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798514570}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T03:22:50.55632426Z"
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
  at: "2026-12-29T03:22:50.640528116Z"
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
  at: "2026-12-29T03:22:50.680023271Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: "2026-12-29T03:22:50.690394186Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798514564}}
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
  at: "2026-12-29T03:22:50.71573165Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":false,"changed_at":1798514570,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T03:22:51.033068686Z"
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
  at: "2026-12-29T03:22:51.050657273Z"
  exit: 0
  stdout: "{\"resolves\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"refused\",\"status\":0,\"server\":\"\",\"headers\":[]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T03:22:51.333680983Z"
  exit: 0
  stdout: |
    {"replies":{"status":0,"seconds":"0.000","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":0,"seconds":"0.000","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":0,"seconds":"0.000","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798513670
  changes: 0
  at: "2026-12-29T03:22:51.682847837Z"
  exit: 0
  stdout: |
    {"total":2,"unattributed":0,"served_at":0}
    {"from":1798513670,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798513670
  changes: 0
  at: "2026-12-29T03:22:51.701332047Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798513670
  changes: 0
  at: "2026-12-29T03:22:51.903136886Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T03:22:52.03257075Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_log
  args:
    unit: nginx.service
    since: 1798513670
  changes: 0
  at: "2026-12-29T03:22:52.046658082Z"
  exit: 0
  stdout: |
    {"complaints":{"text":"[emerg] 1028#1028: cannot load certificate \"/etc/ssl/old.pem\": BIO_new_file() failed (SSL: error:80000002:system library::No such file or directory:calling fopen(/etc/ssl/old.pem, r) error:10000080:BIO routines::no such file)","at":1798514570}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.firewall
  args:
    port: 80
  changes: 0
  at: "2026-12-29T03:22:52.049579765Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T03:22:52.236326568Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.changes
  args:
    since: 1798492070
  changes: 0
  at: "2026-12-29T03:22:52.508847468Z"
  exit: 0
  stdout: |
    {"changes":{"kind":"service","name":"nginx.service (now failed)","at":1798514570}}
    {"changes":{"kind":"file","name":"/etc/nginx/conf.d/secure.conf","at":1798514570}}
    {"changes":{"kind":"file","name":"/etc/alternatives/php-fpm.sock","at":1798514564}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key.pub","at":1798514563}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key","at":1798514563}}
    {"changes":{"kind":"file","name":"/etc/machine-id","at":1798514563}}
    {"changes":{"kind":"file","name":"/etc/hosts","at":1798514563}}
    {"changes":{"kind":"file","name":"/etc/hostname","at":1798514563}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key.pub","at":1798514562}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.changes
  args:
    since: 1798492070
  changes: 0
  at: "2026-12-29T03:22:52.889800685Z"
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
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798492070
  changes: 0
  at: "2026-12-29T03:22:52.922255718Z"
  exit: 0
  stdout: ""
