format: 1
fault:
  site: shop.test
  subject: shop.test
started_at: "2026-12-29T04:33:46.043456177Z"
run: 65d857297111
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
      at: "2026-12-29T04:33:37.370478274Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:33:37.370478274Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:37.370478274Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:33:37.370478274Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:33:37.370478274Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:33:37.370478274Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:37.370478274Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:33:36.411486161Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:33:36.411486161Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:33:36.411486161Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.411486161Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:33:36.411486161Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:33:36.411486161Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:33:36.411486161Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.411486161Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    changed_at:
      value: 1798518810
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:33:36.170445535Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:33:36.170445535Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:33:36.170445535Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:36.170445535Z"
    hostname:
      value: eval-31364
      certainty: verified
      at: "2026-12-29T04:33:36.170445535Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:33:36.170445535Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:33:36.170445535Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:33:36.170445535Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:33:36.170445535Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:33:36.170445535Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:33:36.170445535Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:36.170445535Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:36.170445535Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.170445535Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.33963112Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.411486161Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.170445535Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.170445535Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.170445535Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:36.474227241Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.474181003Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:33:36.390972275Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.33963112Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:33:36.33963112Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:33:36.33963112Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:33:36.33963112Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:33:37.370478274Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:33:37.370478274Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:37.370478274Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:33:37.370478274Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:33:37.370478274Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:33:37.370478274Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:37.370478274Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:33:37.370478274Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:33:37.370478274Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:33:37.370478274Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:33:37.370478274Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:33:36.813564372Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:33:37.370478274Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:33:36.813564372Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518810
      certainty: inferred
      at: "2026-12-29T04:33:36.474181003Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:33:36.474181003Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:36.474181003Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:36.474181003Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:33:36.474181003Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:33:36.474181003Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:33:36.474181003Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:33:36.474181003Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:33:46.412361214Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-31364","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518826}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:33:46.729706264Z"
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
  at: "2026-12-29T04:33:46.893263665Z"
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
  at: "2026-12-29T04:33:46.902385486Z"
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
  at: "2026-12-29T04:33:46.924552754Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518817}}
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
  at: "2026-12-29T04:33:46.95839845Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518810,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:33:47.656875068Z"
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
  at: "2026-12-29T04:33:47.756302435Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":502,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"content-length\",\"connection\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:33:48.27764279Z"
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.004","bytes":150,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798517926
  changes: 0
  at: "2026-12-29T04:33:48.895113018Z"
  exit: 0
  stdout: |
    {"total":31,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":28,"at":1798518828}}
    {"from":1798517925,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,13,15]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517926
  changes: 0
  at: "2026-12-29T04:33:48.958226013Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":28,"first":1798518820,"at":1798518828,"times":[1798518820,1798518821,1798518822,1798518823,1798518824,1798518825,1798518826,1798518827,1798518828]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517926
  changes: 0
  at: "2026-12-29T04:33:49.25007616Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"connect() to unix:/run/php/php8.4-fpm-shop.sock failed (11: Resource temporarily unavailable) while connecting to upstream","count":29,"first":1798518820,"at":1798518828}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:33:51.125110876Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9}]}
    {"seconds":3.1,"requests":5,"busy":5.00,"on_cpu":0.00,"host_idle":0.06}
    {"worker_memory":5250253}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798517926
  changes: 0
  at: "2026-12-29T04:33:51.415133842Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798518821,"at":1798518821,"around":[1798518820,1798518821,1798518822]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T04:33:52.45513982Z"
  exit: 0
  stdout: |
    {"peers":{"name":"127.0.0.1:80","port":80,"own":true,"workers":"5.0"}}
    {"folders":{"name":"/var/www/shop/","workers":"5.0"}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.rehearse
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:33:53.233400992Z"
  exit: 0
  stdout: |
    {"outcome":"whole","parent":""}
    {"calls":{"what":"request","host":"shop.test","file":"/var/www/shop/wp-content/plugins/quick-gallery/quick-gallery.php"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: "2026-12-29T04:33:53.312782456Z"
  exit: 0
  stdout: |
    {"available":"23633892 KiB"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:33:53.728034336Z"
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
  at: "2026-12-29T04:33:53.798426418Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518817,"changed_at":1798518817}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T04:33:53.888600992Z"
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
    since: 1798518708
  changes: 0
  at: "2026-12-29T04:33:53.907125142Z"
  exit: 0
  stdout: |
    {"total":42}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798518814,"at":1798518814}}
    {"kinds":{"kind":"robot","name":"curl","count":2,"clients":1,"urls":2,"first":1798518814,"at":1798518814}}
    {"kinds":{"kind":"parameter","name":"password","count":1,"clients":1,"urls":1,"first":1798518814,"at":1798518814}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798518810
  changes: 0
  at: "2026-12-29T04:33:53.95707014Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":43,"first":1798518820,"at":1798518833,"times":[1798518820,1798518821,1798518822,1798518823,1798518824,1798518825,1798518826,1798518827,1798518828,1798518829,1798518830,1798518831,1798518832,1798518833]}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T04:33:54.009229019Z"
  exit: 0
  stdout: ""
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
  at: "2026-12-29T04:33:54.258123185Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:33:54.529328266Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T04:33:55.204541608Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":5,"idle":5,"oldest":15}}
    {"holders":{"user":"unauthenticated user","connections":1,"idle":0,"oldest":0}}
    {"disk_reads":4,"reads":66}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:33:55.380534132Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.02,"demand":0.02,"io_stall":0.02}
    {"memory":25322295296,"available":24134762496,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":40,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.01,"demand":0.01,"memory":131420160,"io":0,"blocked":0.0,"oldest":24,"newest":24}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15818752,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15818752,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":5,"cpu":0.00,"demand":0.00,"memory":61095936,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7913472}}
    {"pools":{"name":"odd","worker_memory":7909376}}
    {"pools":{"name":"shop","worker_memory":14073856}}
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
  at: "2026-12-29T04:33:56.24262835Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
