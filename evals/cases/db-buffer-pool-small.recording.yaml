format: 1
fault:
  site: shop.test
  subject: innodb_buffer_pool_size
started_at: "2026-12-29T04:29:59.363532773Z"
run: c0c92ff91340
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
      at: "2026-12-29T04:29:48.741677811Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:29:48.741677811Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:29:48.741677811Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:29:48.741677811Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:29:48.741677811Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:29:48.741677811Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:29:48.741677811Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:29:47.327225333Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:29:47.327225333Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:29:47.327225333Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.327225333Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:29:47.327225333Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:29:47.327225333Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:29:47.327225333Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.327225333Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    changed_at:
      value: 1798518580
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:29:47.057361735Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:29:47.057361735Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:29:47.057361735Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:47.057361735Z"
    hostname:
      value: eval-2488
      certainty: verified
      at: "2026-12-29T04:29:47.057361735Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:29:47.057361735Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:29:47.057361735Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:29:47.057361735Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:29:47.057361735Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:29:47.057361735Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:29:47.057361735Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:47.057361735Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:47.057361735Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.057361735Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.369543486Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.327225333Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.057361735Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.057361735Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.057361735Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:47.420961761Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.420921875Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:29:47.377896722Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.369543486Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:29:47.369543486Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:29:47.369543486Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:29:47.369543486Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:29:48.741677811Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:29:48.741677811Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:48.741677811Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:29:48.741677811Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:29:48.741677811Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:29:48.741677811Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:48.741677811Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:29:48.741677811Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:29:48.741677811Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:29:48.741677811Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:29:48.741677811Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:29:47.975054189Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:29:48.741677811Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:29:47.975054189Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518580
      certainty: inferred
      at: "2026-12-29T04:29:47.420921875Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:29:47.420921875Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:47.420921875Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:47.420921875Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:29:47.420921875Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:29:47.420921875Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:29:47.420921875Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:29:47.420921875Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:29:59.576996278Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-2488","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518599}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:29:59.8778896Z"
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
  at: "2026-12-29T04:30:00.03999748Z"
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
  at: "2026-12-29T04:30:00.206003083Z"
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
  at: "2026-12-29T04:30:00.257091855Z"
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
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:30:00.316136305Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518580,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:30:01.234801169Z"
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
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:30:01.784512885Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.002","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.006","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.004","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517699
  changes: 0
  at: "2026-12-29T04:30:02.144452961Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":65,"first":1798518592,"at":1798518601,"times":[1798518592,1798518593,1798518594,1798518595,1798518596,1798518597,1798518598,1798518599,1798518600,1798518601]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798517699
  changes: 0
  at: "2026-12-29T04:30:02.704957109Z"
  exit: 0
  stdout: |
    {"total":150,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":69,"at":1798518602}}
    {"from":1798517695,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,17,28,24]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798518481
  changes: 0
  at: "2026-12-29T04:30:02.837042914Z"
  exit: 0
  stdout: |
    {"total":150}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798518585,"at":1798518585}}
    {"kinds":{"kind":"robot","name":"curl","count":2,"clients":1,"urls":2,"first":1798518585,"at":1798518585}}
    {"kinds":{"kind":"parameter","name":"related","count":148,"clients":1,"urls":1,"first":1798518592,"at":1798518602}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517699
  changes: 0
  at: "2026-12-29T04:30:03.232610799Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":74,"first":1798518592,"at":1798518602}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:30:03.298072802Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.1.2\",\"reach\":\"answered\",\"status\":200,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"link\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:30:05.212525015Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":7},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":8},{"busy":5,"queued":8},{"busy":5,"queued":8},{"busy":5,"queued":8},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9}]}
    {"seconds":3.5,"requests":33,"busy":5.00,"on_cpu":0.20,"host_idle":0.00}
    {"worker_memory":3366912}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798517699
  changes: 0
  at: "2026-12-29T04:30:05.498270599Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798518595,"at":1798518595,"around":[1798518594,1798518595,1798518596]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T04:30:05.617958735Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: "2026-12-29T04:30:05.619155259Z"
  exit: 0
  stdout: |
    {"available":"23687180 KiB"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:30:05.809192386Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T04:30:05.891985121Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518591,"changed_at":1798518591}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T04:30:06.126445254Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"silent","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798518580
  changes: 0
  at: "2026-12-29T04:30:06.306703824Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":88,"first":1798518592,"at":1798518606,"times":[1798518592,1798518593,1798518594,1798518595,1798518596,1798518597,1798518598,1798518599,1798518600,1798518601,1798518602,1798518603,1798518604,1798518605,1798518606]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:30:06.713484005Z"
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
  at: "2026-12-29T04:30:06.96401642Z"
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
  at: "2026-12-29T04:30:07.389659913Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"5.0"}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T04:30:07.750037682Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":6291456}
    {"holders":{"user":"shop","connections":5,"idle":0,"oldest":0}}
    {"disk_reads":21802,"reads":86590}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:30:07.859254559Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.25,"demand":0.25,"io_stall":0.14}
    {"memory":25322295296,"available":24258228224,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":1034,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.22,"demand":0.22,"memory":100622336,"io":349428567,"blocked":0.0,"oldest":17,"newest":17}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15818752,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15818752,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":5,"cpu":0.01,"demand":0.01,"memory":50008064,"io":0,"serving":0.01}}
    {"pools":{"name":"www","worker_memory":7913472}}
    {"pools":{"name":"odd","worker_memory":7909376}}
    {"pools":{"name":"shop","worker_memory":10366976}}
    {"pools":{"name":"blog","worker_memory":7909376}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T04:30:09.848965216Z"
  exit: 0
  stdout: |
    {"oldest_transaction":180,"oldest_transaction_age":0}
    {"samples":10,"running":4.90}
    {"queries":{"shape":"SELECT MAX(meta_value) FROM wp_postmeta WHERE meta_id IN (?","running":4.60,"sightings":46,"sessions":30,"table":"wp_postmeta","examined":900,"access":"range"}}
    {"queries":{"shape":"SELECT MAX(meta_value) FROM wp_postmeta WHERE meta_id IN (?,","running":0.30,"sightings":3,"sessions":2,"table":"wp_postmeta","examined":899,"access":"range"}}
