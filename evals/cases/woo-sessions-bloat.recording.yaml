format: 1
fault:
  site: shop.test
  subject: wp_woocommerce_sessions
started_at: "2026-12-29T04:27:00.471421008Z"
run: 0363702be3c0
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
      at: "2026-12-29T04:26:58.882266323Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:26:58.882266323Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:26:58.882266323Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:26:58.882266323Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:26:58.882266323Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:26:58.882266323Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:26:58.882266323Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:26:56.671707657Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:26:56.671707657Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:26:56.671707657Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:56.671707657Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:26:56.671707657Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:26:56.671707657Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:26:56.671707657Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:56.671707657Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    changed_at:
      value: 1798518407
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:26:56.146323465Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:26:56.146323465Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:26:56.146323465Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:26:56.146323465Z"
    hostname:
      value: eval-11931
      certainty: verified
      at: "2026-12-29T04:26:56.146323465Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:26:56.146323465Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:26:56.146323465Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:26:56.146323465Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:26:56.146323465Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:26:56.146323465Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:26:56.146323465Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:56.146323465Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:56.146323465Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:56.146323465Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:56.597782515Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:56.671707657Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:56.146323465Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:56.146323465Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:56.146323465Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:56.829269052Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:56.829208148Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:26:56.703383715Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:56.597782515Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:26:56.597782515Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:26:56.597782515Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:26:56.597782515Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:26:58.882266323Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:26:58.882266323Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:26:58.882266323Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:26:58.882266323Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:26:58.882266323Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:26:58.882266323Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:26:58.882266323Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:26:58.882266323Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:26:58.882266323Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:26:58.882266323Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:26:58.882266323Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:26:57.570502807Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:26:58.882266323Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:26:57.570502807Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518406
      certainty: inferred
      at: "2026-12-29T04:26:56.829208148Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:26:56.829208148Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:26:56.829208148Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:26:56.829208148Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:26:56.829208148Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:26:56.829208148Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:26:56.829208148Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:26:56.829208148Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:27:00.596100396Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-11931","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518420}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:27:01.005950195Z"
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
  at: "2026-12-29T04:27:01.016193301Z"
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
  at: "2026-12-29T04:27:01.106163096Z"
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
  at: "2026-12-29T04:27:01.143148309Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518407}}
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
  at: "2026-12-29T04:27:01.184222931Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518406,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:27:02.122092118Z"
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
  tool: wp.scheduler
  args:
    late: 3600
    retention: 3456000
  changes: 0
  at: "2026-12-29T04:27:03.062811696Z"
  exit: 0
  stdout: |
    {"finished":{"table":"wp_actionscheduler_actions","actions":0,"sample":100000}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: woo.shop
  args:
    recent: 21600
    small: 20
  changes: 0
  at: "2026-12-29T04:27:03.214581924Z"
  exit: 0
  stdout: |
    {"sessions":{"table":"wp_woocommerce_sessions","rows":12000,"expired":11379,"sample":100000}}
    {"gateways":{"name":"stripe","orders":0,"pending":0,"failed":0,"failed_small":0,"earlier":206,"earlier_pending":6}}
    {"pages":["/cart/","/checkout/","/my-account/"]}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.cron
  args:
    late: 3600
  changes: 0
  at: "2026-12-29T04:27:03.22421259Z"
  exit: 0
  stdout: |
    {"schedules":{"blog":"shop.test","events":6,"size":1046,"overdue":0,"oldest":0,"spawned":0}}
    {"hooks":{"name":"wp_update_themes","events":1,"blog":"shop.test"}}
    {"disabled":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:27:03.22668013Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.204","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.159","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.102","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  tool: web.replies
  args:
    since: 1798517520
  changes: 0
  at: "2026-12-29T04:27:03.586005523Z"
  exit: 0
  stdout: |
    {"total":11,"unattributed":0,"served_at":0}
    {"from":1798517520,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517520
  changes: 0
  at: "2026-12-29T04:27:03.612149248Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.revisit
  args:
    pages:
    - /cart/
    - /checkout/
    - /my-account/
  changes: 0
  at: "2026-12-29T04:27:03.79004401Z"
  exit: 0
  stdout: |
    {"pages":{"path":"/cart/","status":200,"cache":"","cookie":""}}
    {"pages":{"path":"/checkout/","status":200,"cache":"","cookie":""}}
    {"pages":{"path":"/my-account/","status":200,"cache":"","cookie":""}}
