format: 1
fault:
  site: shop.test
  subject: quick_gallery_log
started_at: "2026-12-29T04:22:37.12289633Z"
run: 2e66921968f0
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
      at: "2026-12-29T04:22:36.085268987Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:22:36.085268987Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:22:36.085268987Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:22:36.085268987Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:22:36.085268987Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:22:36.085268987Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:22:36.085268987Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:22:34.572563421Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:22:34.572563421Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:22:34.572563421Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:34.572563421Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:22:34.572563421Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:22:34.572563421Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:22:34.572563421Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:34.572563421Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    changed_at:
      value: 1798518147
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:22:34.163233156Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:22:34.163233156Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:22:34.163233156Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:22:34.163233156Z"
    hostname:
      value: eval-24414
      certainty: verified
      at: "2026-12-29T04:22:34.163233156Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:22:34.163233156Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:22:34.163233156Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:22:34.163233156Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:22:34.163233156Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:22:34.163233156Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:22:34.163233156Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:34.163233156Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:34.163233156Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:34.163233156Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:34.508055238Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:34.572563421Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:34.163233156Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:34.163233156Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:34.163233156Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:34.599499455Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:34.599441546Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:22:34.478312189Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:34.508055238Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:22:34.508055238Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:22:34.508055238Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:22:34.508055238Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:22:36.085268987Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:22:36.085268987Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:22:36.085268987Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:22:36.085268987Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:22:36.085268987Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:22:36.085268987Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:22:36.085268987Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:22:36.085268987Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:22:36.085268987Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:22:36.085268987Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:22:36.085268987Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:22:35.206382537Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:22:36.085268987Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:22:35.206382537Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518146
      certainty: inferred
      at: "2026-12-29T04:22:34.599441546Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:22:34.599441546Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:22:34.599441546Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:22:34.599441546Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:22:34.599441546Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:22:34.599441546Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:22:34.599441546Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:22:34.599441546Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:22:37.397929288Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-24414","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518157}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T04:22:37.787010778Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:22:37.792138891Z"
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
  at: "2026-12-29T04:22:37.813134951Z"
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
  at: "2026-12-29T04:22:37.891295543Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518147}}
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
  at: "2026-12-29T04:22:37.951816383Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518146,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:22:38.476765393Z"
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
  at: "2026-12-29T04:22:38.799570226Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":200,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"link\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:22:39.630268748Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.262","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.236","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.106","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798517257
  changes: 0
  at: "2026-12-29T04:22:40.099942942Z"
  exit: 0
  stdout: |
    {"total":10,"unattributed":0,"served_at":0}
    {"from":1798517255,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517257
  changes: 0
  at: "2026-12-29T04:22:40.258468515Z"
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
    since: 1798517257
  changes: 0
  at: "2026-12-29T04:22:40.710325762Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T04:22:41.824788123Z"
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
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.options
  changes: 0
  at: "2026-12-29T04:22:41.921722547Z"
  exit: 0
  stdout: |
    {"autoloaded":117,"autoloaded_size":2037101}
    {"largest":{"name":"quick_gallery_log","size":2000000}}
    {"largest":{"name":"_transient_wp_core_block_css_files","size":20315}}
    {"largest":{"name":"_transient_wp_styles_for_blocks","size":10690}}
    {"largest":{"name":"wp_user_roles","size":3133}}
    {"largest":{"name":"cron","size":1046}}
    {"plugin_updates":0,"indexable":1,"newcomers_become":"none"}
    {"admins":["admin"],"switches":["DISABLE_WP_CRON"],"config_mode":"0640"}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T04:22:41.953739444Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.profile
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:22:42.148318343Z"
  exit: 0
  stdout: |
    {"parts":{"name":"twentytwentyfive","seconds":0.002,"database":0.000,"queries":0,"hook":"loading"}}
    {"seconds":0.959,"core":0.915,"core_database":0.042}
    {"database":0.042,"queries":24,"files":408}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.revisit
  args:
    pages:
    - /
  changes: 0
  at: "2026-12-29T04:22:42.349719691Z"
  exit: 0
  stdout: |
    {"pages":{"path":"/","status":200,"cache":"","cookie":""}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:22:42.397757682Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0}]}
    {"seconds":3.6,"requests":4,"busy":0.25,"on_cpu":0.25,"host_idle":0.00}
    {"worker_memory":7659520}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798517257
  changes: 0
  at: "2026-12-29T04:22:42.526967579Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.cron
  args:
    late: 3600
  changes: 0
  at: "2026-12-29T04:22:42.863695708Z"
  exit: 0
  stdout: |
    {"schedules":{"blog":"shop.test","events":6,"size":1046,"overdue":0,"oldest":0,"spawned":0}}
    {"hooks":{"name":"wp_version_check","events":1,"blog":"shop.test"}}
    {"disabled":true}
