format: 1
fault:
  site: shop.test
  subject: shop.test
started_at: "2026-12-29T04:24:05.505211327Z"
run: fe6c28f56f10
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
      at: "2026-12-29T04:24:04.692834098Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:24:04.692834098Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:24:04.692834098Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:24:04.692834098Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:24:04.692834098Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:24:04.692834098Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:24:04.692834098Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:24:02.95663513Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:24:02.95663513Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:24:02.95663513Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:02.95663513Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:24:02.95663513Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:24:02.95663513Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:24:02.95663513Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:02.95663513Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    changed_at:
      value: 1798518235
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:24:02.368829295Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:24:02.368829295Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:24:02.368829295Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:24:02.368829295Z"
    hostname:
      value: eval-25258
      certainty: verified
      at: "2026-12-29T04:24:02.368829295Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:24:02.368829295Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:24:02.368829295Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:24:02.368829295Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:24:02.368829295Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:24:02.368829295Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:24:02.368829295Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:24:02.368829295Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:24:02.368829295Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:02.368829295Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:02.802861986Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:02.95663513Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:02.368829295Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:02.368829295Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:02.368829295Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:24:03.077585537Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.0775282Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:24:02.947898485Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:02.802861986Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:24:02.802861986Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:24:02.802861986Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:24:02.802861986Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:24:04.692834098Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:24:04.692834098Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:24:04.692834098Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:24:04.692834098Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:24:04.692834098Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:24:04.692834098Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:24:04.692834098Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:24:04.692834098Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:24:04.692834098Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:24:04.692834098Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:24:04.692834098Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:24:03.647629378Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:24:04.692834098Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:24:03.647629378Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518235
      certainty: inferred
      at: "2026-12-29T04:24:03.0775282Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:24:03.0775282Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:24:03.0775282Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:24:03.0775282Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:24:03.0775282Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:24:03.0775282Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:24:03.0775282Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:24:03.0775282Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:24:05.714116564Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-25258","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518245}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:24:06.016338226Z"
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
  at: "2026-12-29T04:24:06.075122207Z"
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
  at: "2026-12-29T04:24:06.081520118Z"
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
  at: "2026-12-29T04:24:06.12267249Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518235}}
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
  at: "2026-12-29T04:24:06.24105609Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518235,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:24:06.613055993Z"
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
  at: "2026-12-29T04:24:06.848701759Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.1.2\",\"reach\":\"answered\",\"status\":200,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"link\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.cron
  args:
    late: 900
  changes: 0
  at: "2026-12-29T04:24:07.516896872Z"
  exit: 0
  stdout: |
    {"schedules":{"blog":"shop.test","events":7,"size":1188,"overdue":2,"oldest":1798428246,"spawned":0}}
    {"hooks":{"name":"publish_future_post","events":1,"blog":"shop.test"}}
    {"disabled":true}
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
  at: "2026-12-29T04:24:07.548555119Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:24:07.640922899Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.185","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.150","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.081","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798517345
  changes: 0
  at: "2026-12-29T04:24:08.277861028Z"
  exit: 0
  stdout: |
    {"total":10,"unattributed":0,"served_at":0}
    {"from":1798517345,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517345
  changes: 0
  at: "2026-12-29T04:24:08.354331105Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:24:08.409393826Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.06,"demand":0.06,"io_stall":0.01}
    {"memory":25322295296,"available":23920750592,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":129105920,"io":0,"blocked":0.0,"oldest":12,"newest":12}}
    {"groups":{"name":"systemd-journal","role":"other","user":"root","site":"","pid":19,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.03,"demand":0.03,"memory":2961408,"io":648202,"blocked":0.0,"oldest":12,"newest":12}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20594688,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20480000,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":2,"cpu":0.01,"demand":0.01,"memory":25059328,"io":0,"serving":0.01}}
    {"pools":{"name":"www","worker_memory":7913472}}
    {"pools":{"name":"odd","worker_memory":12685312}}
    {"pools":{"name":"shop","worker_memory":12582912}}
    {"pools":{"name":"blog","worker_memory":12570624}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517345
  changes: 0
  at: "2026-12-29T04:24:08.598214013Z"
  exit: 0
  stdout: ""
