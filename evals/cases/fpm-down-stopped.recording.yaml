format: 1
fault:
  site: shop.test
  subject: php8.4-fpm.service
  pool: shop
started_at: "2026-12-29T04:32:16.773859191Z"
run: de89d8c44fb5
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
      at: "2026-12-29T04:32:15.481955765Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:32:15.481955765Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:15.481955765Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:32:15.481955765Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:32:15.481955765Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:32:15.481955765Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:15.481955765Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:32:13.823689508Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:32:13.823689508Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:32:13.823689508Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:13.823689508Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:32:13.823689508Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:32:13.823689508Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:32:13.823689508Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:13.823689508Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    changed_at:
      value: 1798518726
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:32:13.360860658Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:32:13.360860658Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:32:13.360860658Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:13.360860658Z"
    hostname:
      value: eval-27746
      certainty: verified
      at: "2026-12-29T04:32:13.360860658Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:32:13.360860658Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:32:13.360860658Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:32:13.360860658Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:32:13.360860658Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:32:13.360860658Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:32:13.360860658Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:13.360860658Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:13.360860658Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:13.360860658Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:13.729677635Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:13.823689508Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:13.360860658Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:13.360860658Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:13.360860658Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:13.841193013Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:13.841141537Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:13.770680142Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:13.729677635Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:32:13.729677635Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:32:13.729677635Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:32:13.729677635Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:32:15.481955765Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:32:15.481955765Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:15.481955765Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:32:15.481955765Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:32:15.481955765Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:32:15.481955765Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:15.481955765Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:32:15.481955765Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:32:15.481955765Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:32:15.481955765Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:15.481955765Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:32:14.56010065Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:32:15.481955765Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:32:14.56010065Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518726
      certainty: inferred
      at: "2026-12-29T04:32:13.841141537Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:32:13.841141537Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:13.841141537Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:13.841141537Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:32:13.841141537Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:32:13.841141537Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:32:13.841141537Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:13.841141537Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:32:16.861716894Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-27746","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518736}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:32:16.976110096Z"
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
  at: "2026-12-29T04:32:17.153724307Z"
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
  at: "2026-12-29T04:32:17.171735969Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518726,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T04:32:17.176607535Z"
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
  at: "2026-12-29T04:32:17.18585001Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798518735}}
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
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:32:17.49315563Z"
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
  at: "2026-12-29T04:32:17.51888133Z"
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
  at: "2026-12-29T04:32:17.570197023Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518726,"changed_at":1798518735}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798517836
  changes: 0
  at: "2026-12-29T04:32:17.671504135Z"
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
  at: "2026-12-29T04:32:17.891682766Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.010","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798517836
  changes: 0
  at: "2026-12-29T04:32:18.31625781Z"
  exit: 0
  stdout: |
    {"total":9,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":7,"at":1798518737}}
    {"from":1798517835,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,7]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517836
  changes: 0
  at: "2026-12-29T04:32:18.474455303Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock","count":7,"first":1798518735,"at":1798518737,"times":[1798518735,1798518736,1798518737]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517836
  changes: 0
  at: "2026-12-29T04:32:18.663173082Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (2: No such file or directory) while connecting to upstream","count":7,"first":1798518735,"at":1798518737}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798517836
  changes: 0
  at: "2026-12-29T04:32:18.90895279Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:32:19.129055424Z"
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
  at: "2026-12-29T04:32:19.255399136Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T04:32:19.291699788Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798518726
  changes: 0
  at: "2026-12-29T04:32:19.32966181Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock","count":7,"first":1798518735,"at":1798518737,"times":[1798518735,1798518736,1798518737]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T04:32:19.330476759Z"
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/shop.test","lines":[14],"written":"unix:/run/php/php8.4-fpm-shop.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":14,"text":"fastcgi_pass unix:/run/php/php8.4-fpm-shop.sock;"}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:32:19.704799732Z"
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
  at: "2026-12-29T04:32:19.812193357Z"
  exit: 0
  stdout: |
    {"at":1798518739}
    {"disks":{"mount":"/","uses":["site","logs","system","database","redis","temporary"],"sites":["blog.test","odd.test","shop.test"],"size":97572749312,"free":75842772992,"inodes":16777216,"free_inodes":16217877}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5064462336,"free":5064368128,"inodes":819200,"free_inodes":819070}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2532233216,"free":2532233216,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.changes
  args:
    since: 1798496236
  changes: 0
  at: "2026-12-29T04:32:20.166702136Z"
  exit: 0
  stdout: |
    {"changes":{"kind":"service","name":"php8.4-fpm.service (now inactive)","at":1798518735}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key.pub","at":1798518726}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key","at":1798518726}}
    {"changes":{"kind":"file","name":"/etc/machine-id","at":1798518726}}
    {"changes":{"kind":"file","name":"/etc/hosts","at":1798518726}}
    {"changes":{"kind":"file","name":"/etc/hostname","at":1798518726}}
    {"changes":{"kind":"file","name":"/etc/alternatives/php-fpm.sock","at":1798518726}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key.pub","at":1798518725}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key","at":1798518725}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798496236
  changes: 0
  at: "2026-12-29T04:32:20.670621597Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (2: No such file or directory) while connecting to upstream","count":7,"first":1798518735,"at":1798518737}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.changes
  args:
    since: 1798496236
  changes: 0
  at: "2026-12-29T04:32:20.672396779Z"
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
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:32:20.723123364Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-27746","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518740}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:32:20.945910719Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518726,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:32:21.21157399Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518726,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:32:21.300674317Z"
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
  at: "2026-12-29T04:32:21.5487529Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798518735}}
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
  at: "2026-12-29T04:32:21.670631637Z"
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
  at: "2026-12-29T04:32:21.953203311Z"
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
  at: "2026-12-29T04:32:21.988934254Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518726,"changed_at":1798518735}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:32:22.05322376Z"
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
  at: "2026-12-29T04:32:22.08453359Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-27746","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518742}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:32:22.204308335Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518726,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:32:22.346427233Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518726,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:32:22.423348455Z"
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
  at: "2026-12-29T04:32:22.52037304Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798518735}}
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
  at: "2026-12-29T04:32:22.64803062Z"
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
  at: "2026-12-29T04:32:22.957281509Z"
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
  at: "2026-12-29T04:32:22.99173881Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518726,"changed_at":1798518735}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:32:23.058434153Z"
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
  at: "2026-12-29T04:32:23.229241395Z"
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
  at: "2026-12-29T04:32:24.036240115Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-27746","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518744}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T04:32:24.180577961Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518726,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T04:32:24.334958658Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518726,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 1
  at: "2026-12-29T04:32:24.392636409Z"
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
  at: "2026-12-29T04:32:24.494278663Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518743}}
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
  at: "2026-12-29T04:32:24.618372531Z"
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
  at: "2026-12-29T04:32:24.905550607Z"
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
  at: "2026-12-29T04:32:26.921389511Z"
  exit: 0
  stdout: |
    {"ended":1798518746}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 1
  at: "2026-12-29T04:32:26.945260458Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518743,"changed_at":1798518743}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 1
  at: "2026-12-29T04:32:27.715690593Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.519","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.048","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T04:32:30.725800553Z"
  exit: 0
  stdout: |
    {"ended":1798518750}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 1
  at: "2026-12-29T04:32:35.737035171Z"
  exit: 0
  stdout: |
    {"ended":1798518755}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 1
  at: "2026-12-29T04:32:36.223075422Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.051","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.063","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.043","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798518750
  changes: 1
  at: "2026-12-29T04:32:36.418958286Z"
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
    since: 1798518736
  changes: 1
  at: "2026-12-29T04:32:36.59136795Z"
  exit: 0
  stdout: |
    {"total":18,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":5,"at":1798518737}}
    {"from":1798518735,"every":5,"counts":[5,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
