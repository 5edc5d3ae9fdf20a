format: 1
fault:
  site: shop.test
  subject: shop.test
started_at: "2026-12-29T04:34:58.257520258Z"
run: 06012168f92c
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
      at: "2026-12-29T04:34:49.519637787Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:34:49.519637787Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:34:49.519637787Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:34:49.519637787Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:34:49.519637787Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:34:49.519637787Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:34:49.519637787Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:34:48.216774799Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:34:48.216774799Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:34:48.216774799Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.216774799Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:34:48.216774799Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:34:48.216774799Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:34:48.216774799Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.216774799Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    changed_at:
      value: 1798518882
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:34:47.874757537Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:34:47.874757537Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:34:47.874757537Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:34:47.874757537Z"
    hostname:
      value: eval-29543
      certainty: verified
      at: "2026-12-29T04:34:47.874757537Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:34:47.874757537Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:34:47.874757537Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:34:47.874757537Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:34:47.874757537Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:34:47.874757537Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:34:47.874757537Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:47.874757537Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:47.874757537Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.874757537Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.277772593Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.216774799Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.874757537Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.874757537Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:47.874757537Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:48.266528503Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.266491411Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:34:48.283348288Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.277772593Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:34:48.277772593Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:34:48.277772593Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:34:48.277772593Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:34:49.519637787Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:34:49.519637787Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:34:49.519637787Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:34:49.519637787Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:34:49.519637787Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:34:49.519637787Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:34:49.519637787Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:34:49.519637787Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:34:49.519637787Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:34:49.519637787Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:34:49.519637787Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:34:48.736971035Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:34:49.519637787Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:34:48.736971035Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518882
      certainty: inferred
      at: "2026-12-29T04:34:48.266491411Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:34:48.266491411Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:34:48.266491411Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:34:48.266491411Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:34:48.266491411Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:34:48.266491411Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:34:48.266491411Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:34:48.266491411Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:34:58.445734417Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-29543","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518898}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:34:58.626515262Z"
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
  at: "2026-12-29T04:34:58.727403923Z"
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
  at: "2026-12-29T04:34:58.778317168Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518890}}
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
  at: "2026-12-29T04:34:58.840291673Z"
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
  at: "2026-12-29T04:34:58.916998135Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518882,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:34:59.5161524Z"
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
  at: "2026-12-29T04:34:59.540879593Z"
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
  at: "2026-12-29T04:35:00.046701861Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.011","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.009","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517998
  changes: 0
  at: "2026-12-29T04:35:00.122684082Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":25,"first":1798518893,"at":1798518899,"times":[1798518893,1798518894,1798518895,1798518896,1798518897,1798518898,1798518899]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798517998
  changes: 0
  at: "2026-12-29T04:35:00.578170109Z"
  exit: 0
  stdout: |
    {"total":34,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":28,"at":1798518900}}
    {"from":1798517995,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4,21,3]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798518779
  changes: 0
  at: "2026-12-29T04:35:00.656413031Z"
  exit: 0
  stdout: |
    {"total":30}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798518885,"at":1798518885}}
    {"kinds":{"kind":"robot","name":"curl","count":2,"clients":1,"urls":2,"first":1798518885,"at":1798518885}}
    {"kinds":{"kind":"parameter","name":"poll","count":28,"clients":1,"urls":1,"first":1798518892,"at":1798518900}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517998
  changes: 0
  at: "2026-12-29T04:35:00.9073817Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":29,"first":1798518893,"at":1798518900}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:35:02.848610414Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9}]}
    {"seconds":3.1,"requests":6,"busy":5.00,"on_cpu":0.00,"host_idle":0.00}
    {"worker_memory":3570893}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798517998
  changes: 0
  at: "2026-12-29T04:35:03.095451096Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798518894,"at":1798518894,"around":[1798518893,1798518894,1798518895]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: "2026-12-29T04:35:03.23669564Z"
  exit: 0
  stdout: |
    {"available":"23511484 KiB"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T04:35:03.296074114Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518890,"changed_at":1798518890}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:35:03.553298685Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T04:35:03.688137422Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"silent","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T04:35:03.740347154Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798518882
  changes: 0
  at: "2026-12-29T04:35:03.763560923Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":39,"first":1798518893,"at":1798518903,"times":[1798518893,1798518894,1798518895,1798518896,1798518897,1798518898,1798518899,1798518900,1798518901,1798518902,1798518903]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:35:04.295371536Z"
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
  at: "2026-12-29T04:35:04.441342294Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T04:35:04.796061402Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"5.0"}}
    {"locks":{"name":"/var/lib/php/sessions/sess_*","workers":"4.0"}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T04:35:05.160489669Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":5,"idle":5,"oldest":9}}
    {"holders":{"user":"root","connections":1,"idle":1,"oldest":0}}
    {"disk_reads":4,"reads":76}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:35:05.32920439Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.04,"demand":0.04,"io_stall":0.01}
    {"memory":25322295296,"available":24478662656,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.01,"demand":0.01,"memory":131301376,"io":579929,"blocked":0.0,"oldest":23,"newest":23}}
    {"groups":{"name":"systemd-journal","role":"other","user":"root","site":"","pid":19,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.02,"demand":0.02,"memory":3084288,"io":3280855,"blocked":0.0,"oldest":23,"newest":23}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":5,"cpu":0.00,"demand":0.00,"memory":50515968,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":7905280}}
    {"pools":{"name":"shop","worker_memory":10223616}}
    {"pools":{"name":"blog","worker_memory":7905280}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:35:05.656837023Z"
  exit: 0
  stdout: |
    {"outcome":"whole","parent":""}
    {"calls":{"what":"session","host":"-","file":"/var/www/shop/wp-content/plugins/quick-gallery/quick-gallery.php"}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T04:35:06.221481113Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
