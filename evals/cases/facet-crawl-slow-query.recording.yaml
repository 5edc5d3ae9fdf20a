format: 1
fault:
  site: shop.test
  subject: min_price
started_at: "2026-12-29T10:12:29.120727729Z"
run: 0b1b02212ebd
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
      at: "2026-12-29T10:12:20.226823894Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T10:12:20.226823894Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:12:20.226823894Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T10:12:20.226823894Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T10:12:20.226823894Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:12:20.226823894Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:12:20.226823894Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T10:12:18.495228652Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T10:12:18.495228652Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T10:12:18.495228652Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.495228652Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T10:12:18.495228652Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T10:12:18.495228652Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T10:12:18.495228652Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.495228652Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    changed_at:
      value: 1798539131
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T10:12:17.952087974Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T10:12:17.952087974Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T10:12:17.952087974Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:17.952087974Z"
    hostname:
      value: eval-452
      certainty: verified
      at: "2026-12-29T10:12:17.952087974Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T10:12:17.952087974Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T10:12:17.952087974Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T10:12:17.952087974Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T10:12:17.952087974Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T10:12:17.952087974Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T10:12:17.952087974Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:17.952087974Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:17.952087974Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:17.952087974Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.507540713Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.495228652Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:17.952087974Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:17.952087974Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:17.952087974Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:18.584989865Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.584938194Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:12:18.547542385Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:18.507540713Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T10:12:18.507540713Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T10:12:18.507540713Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T10:12:18.507540713Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:12:20.226823894Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:12:20.226823894Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:20.226823894Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:12:20.226823894Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:12:20.226823894Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:12:20.226823894Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:20.226823894Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:12:20.226823894Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:12:20.226823894Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:12:20.226823894Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:12:20.226823894Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:12:19.078608061Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:12:20.226823894Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:12:19.078608061Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798539131
      certainty: inferred
      at: "2026-12-29T10:12:18.584938194Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T10:12:18.584938194Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:18.584938194Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:18.584938194Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T10:12:18.584938194Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T10:12:18.584938194Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T10:12:18.584938194Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:12:18.584938194Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:12:29.373608074Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-452","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539149}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:12:29.667170606Z"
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
  at: "2026-12-29T10:12:29.792997552Z"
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
  at: "2026-12-29T10:12:29.825107934Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539140}}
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
  at: "2026-12-29T10:12:29.865496662Z"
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
  at: "2026-12-29T10:12:30.019909982Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539140,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:12:31.145638282Z"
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
  at: "2026-12-29T10:12:31.224804631Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":502,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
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
  at: "2026-12-29T10:12:31.700354066Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T10:12:31.807718861Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.006","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.007","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798538249
  changes: 0
  at: "2026-12-29T10:12:32.476934327Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":155,"first":1798539141,"at":1798539152,"times":[1798539141,1798539142,1798539143,1798539144,1798539145,1798539146,1798539147,1798539148,1798539149,1798539150,1798539151,1798539152]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T10:12:32.898519523Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":5,"idle":0,"oldest":2}}
    {"holders":{"user":"unauthenticated user","connections":1,"idle":0,"oldest":0}}
    {"holders":{"user":"root","connections":1,"idle":1,"oldest":0}}
    {"disk_reads":0,"reads":2503}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798538249
  changes: 0
  at: "2026-12-29T10:12:33.035638873Z"
  exit: 0
  stdout: |
    {"total":184,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":164,"at":1798539152}}
    {"from":1798538245,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,47,71,46]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.schemas
  changes: 0
  at: "2026-12-29T10:12:33.557238996Z"
  exit: 0
  stdout: |
    {"running":5.00}
    {"schemas":{"name":"shop","running":5.00}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.options
  changes: 0
  at: "2026-12-29T10:12:34.157545197Z"
  exit: 0
  stdout: |
    {"autoloaded":116,"autoloaded_size":37101}
    {"largest":{"name":"_transient_wp_core_block_css_files","size":20315}}
    {"largest":{"name":"_transient_wp_styles_for_blocks","size":10690}}
    {"largest":{"name":"wp_user_roles","size":3133}}
    {"largest":{"name":"cron","size":1046}}
    {"largest":{"name":"widget_block","size":890}}
    {"plugin_updates":0,"indexable":1,"newcomers_become":"none"}
    {"admins":["admin"],"switches":["DISABLE_WP_CRON"],"config_mode":"0640"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798538249
  changes: 0
  at: "2026-12-29T10:12:34.530130111Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":176,"first":1798539141,"at":1798539153}}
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
  at: "2026-12-29T10:12:34.886934331Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T10:12:35.206595603Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9}]}
    {"seconds":3.6,"requests":12,"busy":5.00,"on_cpu":0.00,"host_idle":0.00}
    {"worker_memory":2975334}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T10:12:38.233288336Z"
  exit: 0
  stdout: |
    {"oldest_transaction":76,"oldest_transaction_age":2}
    {"samples":10,"running":5.00}
    {"queries":{"shape":"SELECT post_id FROM wp_postmeta WHERE meta_value = ?","running":5.00,"sightings":50,"sessions":16,"table":"wp_postmeta","examined":597840,"access":"ALL"}}
    {"scanned_for":"wp_postmeta.meta_value"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T10:12:38.427085796Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539140,"changed_at":1798539140}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T10:12:38.59054226Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798538249
  changes: 0
  at: "2026-12-29T10:12:38.946915577Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798539144,"at":1798539144,"around":[1798539143,1798539144,1798539145]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T10:12:39.114525492Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T10:12:39.690100289Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798539140
  changes: 0
  at: "2026-12-29T10:12:39.714748963Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":256,"first":1798539141,"at":1798539159,"times":[1798539141,1798539142,1798539143,1798539144,1798539145,1798539146,1798539147,1798539148,1798539149,1798539150,1798539151,1798539152,1798539153,1798539154,1798539155,1798539156,1798539157,1798539158,1798539159]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T10:12:39.780705288Z"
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
    since: 1798539032
  changes: 0
  at: "2026-12-29T10:12:39.880253475Z"
  exit: 0
  stdout: |
    {"total":289}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798539134,"at":1798539134}}
    {"kinds":{"kind":"robot","name":"curl","count":2,"clients":1,"urls":2,"first":1798539134,"at":1798539134}}
    {"kinds":{"kind":"parameter","name":"min_price","count":287,"clients":242,"urls":287,"first":1798539141,"at":1798539159}}
    {"kinds":{"kind":"client","name":"","count":2,"clients":1,"urls":2,"first":1798539144,"at":1798539156}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T10:12:40.132832682Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"5.0"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T10:12:41.756374248Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.19,"demand":0.21,"io_stall":0.01}
    {"memory":25273536512,"available":24025944064,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.19,"demand":0.21,"memory":171384832,"io":0,"blocked":0.0,"oldest":30,"newest":30}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":5,"cpu":0.00,"demand":0.00,"memory":50077696,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":7905280}}
    {"pools":{"name":"shop","worker_memory":10199040}}
    {"pools":{"name":"blog","worker_memory":7905280}}
