format: 1
fault:
  site: shop.test
  pool: shop
started_at: "2026-12-29T10:13:50.44349915Z"
run: 99cef8e4fcc2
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
      at: "2026-12-29T10:13:44.349340096Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T10:13:44.349340096Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:13:44.349340096Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T10:13:44.349340096Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T10:13:44.349340096Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:13:44.349340096Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:13:44.349340096Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T10:13:42.29044471Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T10:13:42.29044471Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T10:13:42.29044471Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:42.29044471Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T10:13:42.29044471Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T10:13:42.29044471Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T10:13:42.29044471Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:42.29044471Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    changed_at:
      value: 1798539214
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T10:13:41.862056164Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T10:13:41.862056164Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T10:13:41.862056164Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:41.862056164Z"
    hostname:
      value: eval-25671
      certainty: verified
      at: "2026-12-29T10:13:41.862056164Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T10:13:41.862056164Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T10:13:41.862056164Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T10:13:41.862056164Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T10:13:41.862056164Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T10:13:41.862056164Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T10:13:41.862056164Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:41.862056164Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:41.862056164Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:41.862056164Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:42.32609149Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:42.29044471Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:41.862056164Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:41.862056164Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:41.862056164Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:42.478102697Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:42.478043176Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:42.282021859Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:42.32609149Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T10:13:42.32609149Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T10:13:42.32609149Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T10:13:42.32609149Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:13:44.349340096Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:13:44.349340096Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:44.349340096Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:13:44.349340096Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:13:44.349340096Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:13:44.349340096Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:44.349340096Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:13:44.349340096Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:13:44.349340096Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:13:44.349340096Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:44.349340096Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:13:43.135049006Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:13:44.349340096Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T10:13:43.135049006Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798539214
      certainty: inferred
      at: "2026-12-29T10:13:42.478043176Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T10:13:42.478043176Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:42.478043176Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:42.478043176Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T10:13:42.478043176Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T10:13:42.478043176Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T10:13:42.478043176Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:42.478043176Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:13:50.579932792Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-25671","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539230}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:13:50.87767861Z"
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
  at: "2026-12-29T10:13:50.907392652Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T10:13:50.933289114Z"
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
  at: "2026-12-29T10:13:50.978705901Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539224}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":2}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:13:51.029805032Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539214,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:13:51.396017958Z"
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
  at: "2026-12-29T10:13:51.415702654Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.1.2\",\"reach\":\"answered\",\"status\":502,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T10:13:51.468374798Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539224,"changed_at":1798539224}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T10:13:52.436185248Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.693","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":2}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798538330
  changes: 0
  at: "2026-12-29T10:13:53.231941112Z"
  exit: 0
  stdout: |
    {"total":130,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":36,"at":1798539233}}
    {"from":1798538330,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,16,20]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798538330
  changes: 0
  at: "2026-12-29T10:13:53.269843496Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":36,"first":1798539227,"at":1798539233,"times":[1798539227,1798539228,1798539229,1798539230,1798539231,1798539232,1798539233]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798538330
  changes: 0
  at: "2026-12-29T10:13:53.562167736Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":37,"first":1798539227,"at":1798539233}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T10:13:54.560970194Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":7},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8}]}
    {"seconds":3.0,"requests":36,"busy":2.00,"on_cpu":0.05,"host_idle":0.43}
    {"worker_memory":4018176}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798538330
  changes: 0
  at: "2026-12-29T10:13:54.690004165Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798539226,"at":1798539226,"around":[1798539225,1798539226,1798539227]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: "2026-12-29T10:13:54.753591179Z"
  exit: 0
  stdout: |
    {"available":"23163304 KiB"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T10:13:55.232577749Z"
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
    since: 1798539113
  changes: 0
  at: "2026-12-29T10:13:55.464973749Z"
  exit: 0
  stdout: |
    {"total":164}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798539218,"at":1798539218}}
    {"kinds":{"kind":"robot","name":"curl","count":9,"clients":1,"urls":3,"first":1798539218,"at":1798539230}}
    {"kinds":{"kind":"parameter","name":"stock","count":155,"clients":1,"urls":11,"first":1798539226,"at":1798539235}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T10:13:55.52811221Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798539214
  changes: 0
  at: "2026-12-29T10:13:55.609017392Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":48,"first":1798539227,"at":1798539235,"times":[1798539227,1798539228,1798539229,1798539230,1798539231,1798539232,1798539233,1798539234,1798539235]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T10:13:55.852497801Z"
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
  at: "2026-12-29T10:13:56.051338927Z"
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
  at: "2026-12-29T10:13:56.615190705Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"2.0"}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T10:13:56.925562501Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":2,"idle":2,"oldest":0}}
    {"holders":{"user":"unauthenticated user","connections":1,"idle":0,"oldest":0}}
    {"disk_reads":4,"reads":213}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T10:13:57.019980401Z"
  exit: 0
  stdout: |
    {"outcome":"whole","parent":""}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T10:13:57.153714881Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.08,"demand":0.09,"io_stall":0.01}
    {"memory":25273536512,"available":24269963264,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.02,"demand":0.02,"memory":130957312,"io":0,"blocked":0.0,"oldest":22,"newest":22}}
    {"groups":{"name":"systemd-journal","role":"other","user":"root","site":"","pid":19,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.03,"demand":0.04,"memory":3325952,"io":5272596,"blocked":0.0,"oldest":22,"newest":22}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":2,"cpu":0.02,"demand":0.02,"memory":20656128,"io":0,"serving":0.02}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":7905280}}
    {"pools":{"name":"shop","worker_memory":10366976}}
    {"pools":{"name":"blog","worker_memory":7905280}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T10:13:57.80419013Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":22883328}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T10:13:58.018026984Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:13:58.084975265Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-25671","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539238}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:13:58.315338242Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539214,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:13:58.539168585Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539214,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:13:58.628426185Z"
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
  at: "2026-12-29T10:13:58.785280622Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539224}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":2}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T10:13:58.957584738Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T10:13:59.090275429Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":true,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:13:59.619180636Z"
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
  tool: host.memory
  changes: 0
  at: "2026-12-29T10:13:59.677642061Z"
  exit: 0
  stdout: |
    {"available":"23711908 KiB"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.locate_limit
  changes: 0
  at: "2026-12-29T10:13:59.795869182Z"
  exit: 0
  stdout: |
    {"file":"/etc/php/8.4/fpm/pool.d/shop.conf","line":10,"workers":2,"edit_instead":""}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T10:13:59.9713477Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T10:14:02.91862523Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":7},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":7},{"busy":2,"queued":9}]}
    {"seconds":3.1,"requests":38,"busy":2.00,"on_cpu":0.00,"host_idle":0.21}
    {"worker_memory":4018176}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:14:02.968466405Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-25671","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539242}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:03.160379734Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539214,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:14:03.347981697Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539214,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:14:03.499261789Z"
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
  at: "2026-12-29T10:14:03.792464726Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539224}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":2}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T10:14:04.015617303Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T10:14:04.221591185Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":true,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:14:04.833091354Z"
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
  tool: host.memory
  changes: 0
  at: "2026-12-29T10:14:04.890262949Z"
  exit: 0
  stdout: |
    {"available":"23659512 KiB"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.locate_limit
  changes: 0
  at: "2026-12-29T10:14:05.088661131Z"
  exit: 0
  stdout: |
    {"file":"/etc/php/8.4/fpm/pool.d/shop.conf","line":10,"workers":2,"edit_instead":""}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T10:14:05.096928395Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T10:14:08.546916855Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9}]}
    {"seconds":3.5,"requests":40,"busy":2.00,"on_cpu":0.20,"host_idle":0.00}
    {"worker_memory":4018176}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.save_file
  args:
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    id: 99cef8e4fcc2
  changes: 0
  at: "2026-12-29T10:14:08.893140983Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/99cef8e4fcc2/php8.4-fpm.service-shop.conf"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.set_workers
  args:
    workers: 6
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    line: 10
  changes: 1
  at: "2026-12-29T10:14:09.084500896Z"
  exit: 0
  stdout: |
    {"file":"/etc/php/8.4/fpm/pool.d/shop.conf"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.reload
  changes: 2
  at: "2026-12-29T10:14:11.701654714Z"
  exit: 0
  stdout: |
    {"reloaded":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 3
  at: "2026-12-29T10:14:12.056847022Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-25671","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539252}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T10:14:12.652850104Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539214,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T10:14:13.223443206Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798539214,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-29T10:14:13.354801415Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 3
  at: "2026-12-29T10:14:13.568561838Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539249}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":6}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 3
  at: "2026-12-29T10:14:13.784587458Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 3
  at: "2026-12-29T10:14:13.937621556Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":true,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 3
  at: "2026-12-29T10:14:14.401462984Z"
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
    times: 2
  changes: 3
  at: "2026-12-29T10:14:15.011184493Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.178","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.148","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  changes: 3
  at: "2026-12-29T10:14:18.040636862Z"
  exit: 0
  stdout: |
    {"ended":1798539258}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-29T10:14:23.061502726Z"
  exit: 0
  stdout: |
    {"ended":1798539263}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-29T10:14:23.741791321Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.087","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.091","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.086","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798539258
  changes: 3
  at: "2026-12-29T10:14:23.988632461Z"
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
    since: 1798539230
  changes: 3
  at: "2026-12-29T10:14:24.22415376Z"
  exit: 0
  stdout: |
    {"total":640,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":130,"at":1798539250}}
    {"from":1798539230,"every":5,"counts":[30,27,26,33,14,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 3
  at: "2026-12-29T10:14:27.166516208Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0}]}
    {"seconds":2.8,"requests":51,"busy":2.75,"on_cpu":0.10,"host_idle":0.55}
    {"worker_memory":3081011}
