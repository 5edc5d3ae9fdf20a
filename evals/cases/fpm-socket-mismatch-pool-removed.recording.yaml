format: 1
fault:
  site: shop.test
  socket: /run/php/php8.4-fpm-shop.sock
  pool: shop
started_at: 2026-12-26T07:18:09.721810097Z
run: b046659e0b40
inventory:
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    max_connections:
      value: 151
      certainty: verified
      at: 2026-12-26T07:18:08.686740552Z
    port:
      value: 3306
      certainty: verified
      at: 2026-12-26T07:18:08.686740552Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.686740552Z
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: 2026-12-26T07:18:08.686740552Z
    unit:
      value: mariadb.service
      certainty: verified
      at: 2026-12-26T07:18:08.686740552Z
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: 2026-12-26T07:18:08.686740552Z
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.686740552Z
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    changed_at:
      value: 1798269480
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    version:
      value: '8.4'
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    cpus:
      value: 2
      certainty: verified
      at: 2026-12-26T07:18:08.217447319Z
    hostname:
      value: eval-32459
      certainty: verified
      at: 2026-12-26T07:18:08.217447319Z
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: 2026-12-26T07:18:08.217447319Z
    login:
      value: doctor
      certainty: verified
      at: 2026-12-26T07:18:08.217447319Z
    memory:
      value: 25273532416
      certainty: verified
      at: 2026-12-26T07:18:08.217447319Z
    os:
      value: debian
      certainty: verified
      at: 2026-12-26T07:18:08.217447319Z
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: 2026-12-26T07:18:08.217447319Z
  capabilities:
    access.root:
      value: false
      certainty: verified
      at: 2026-12-26T07:18:08.217447319Z
    access.sudo:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.217447319Z
    cache.redis:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:07.633889025Z
    db.mysql:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.686740552Z
    init.systemd:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.217447319Z
    php.fpm:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    privilege.config_write:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.217447319Z
    privilege.service_restart:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.217447319Z
    web.nginx:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:09.059135526Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    user:
      value: blog
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    user:
      value: odd
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    user:
      value: shop
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    user:
      value: www-data
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    listen:
      value: 127.0.0.1:6379
      certainty: verified
      at: 2026-12-26T07:18:07.633889025Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:07.633889025Z
    unit:
      value: redis-server.service
      certainty: verified
      at: 2026-12-26T07:18:07.633889025Z
    version:
      value: 8.0.2
      certainty: verified
      at: 2026-12-26T07:18:07.633889025Z
- host: web1
  kind: site
  key: blog.test
  name: blog.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: 2026-12-26T07:18:09.059135526Z
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    core:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T07:18:09.059135526Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    db_name:
      value: blog
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    owner:
      value: blog
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    path:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    table_prefix:
      value: b7x_
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    vhost:
      value: /etc/nginx/sites-enabled/blog.test
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:18:09.059135526Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:18:09.059135526Z
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
- host: web1
  kind: site
  key: odd.test
  name: odd.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: 2026-12-26T07:18:09.059135526Z
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T07:18:09.059135526Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    db_name:
      value: odd
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    owner:
      value: odd
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    vhost:
      value: /etc/nginx/sites-enabled/odd.test
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:18:09.059135526Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:18:09.059135526Z
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
- host: web1
  kind: site
  key: shop.test
  name: shop.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: 2026-12-26T07:18:09.059135526Z
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    core:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T07:18:09.059135526Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    db_name:
      value: shop
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    owner:
      value: shop
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    path:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T07:18:09.059135526Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    vhost:
      value: /etc/nginx/sites-enabled/shop.test
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:18:09.059135526Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:18:09.059135526Z
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: 2026-12-26T07:18:09.022478678Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798269480
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    config:
      value: /etc/nginx/nginx.conf
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    unit:
      value: nginx.service
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
    version:
      value: 1.26.3
      certainty: verified
      at: 2026-12-26T07:18:08.652782329Z
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: 2026-12-26T07:18:09.807963213Z
  exit: 0
  stdout: |
    {"hostname":"eval-32459","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","root":false,"sudo":true,"systemd":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: 2026-12-26T07:18:10.21237202Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 0
  at: 2026-12-26T07:18:10.22848576Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269480,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: 2026-12-26T07:18:10.596245229Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269489}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_installs
  changes: 0
  at: 2026-12-26T07:18:10.613106907Z
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"installs":{"domain":"blog.test","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","db_name":"blog","db_host":"localhost","db_port":"","db_local":true,"table_prefix":"b7x_","multisite":false}}
    {"installs":{"domain":"odd.test","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","db_name":"odd","db_host":"localhost","db_port":"","db_local":true,"table_prefix":"wp_","multisite":false}}
    {"installs":{"domain":"shop.test","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","db_name":"shop","db_host":"localhost","db_port":"","db_local":true,"table_prefix":"wp_","multisite":false}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: 2026-12-26T07:18:10.782292222Z
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798269480,"changed_at":1798269489}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798268589
  changes: 0
  at: 2026-12-26T07:18:10.865000855Z
  exit: 0
  stdout: |
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798268589
  changes: 0
  at: 2026-12-26T07:18:10.911143809Z
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock","count":4,"first":1798269489,"at":1798269490}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: 2026-12-26T07:18:11.505565596Z
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false}}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.replies
  args:
    since: 1798268589
  changes: 0
  at: 2026-12-26T07:18:11.686179411Z
  exit: 0
  stdout: |
    {"total":8,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":6,"at":1798269491}}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798269480
  changes: 0
  at: 2026-12-26T07:18:11.985292379Z
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock","count":6,"first":1798269489,"at":1798269491}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: 2026-12-26T07:18:12.08796745Z
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
