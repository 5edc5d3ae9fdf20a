format: 1
fault:
  site: shop.test
  unit: php8.4-fpm.service
  pool: shop
started_at: 2026-12-26T07:13:55.012252972Z
run: 3c64a81ab5cc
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
      at: 2026-12-26T07:13:54.618627513Z
    port:
      value: 3306
      certainty: verified
      at: 2026-12-26T07:13:54.618627513Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.618627513Z
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: 2026-12-26T07:13:54.618627513Z
    unit:
      value: mariadb.service
      certainty: verified
      at: 2026-12-26T07:13:54.618627513Z
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: 2026-12-26T07:13:54.618627513Z
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.618627513Z
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    changed_at:
      value: 1798269232
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    running:
      value: false
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    version:
      value: '8.4'
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    cpus:
      value: 2
      certainty: verified
      at: 2026-12-26T07:13:54.202507238Z
    hostname:
      value: eval-32459
      certainty: verified
      at: 2026-12-26T07:13:54.202507238Z
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: 2026-12-26T07:13:54.202507238Z
    login:
      value: doctor
      certainty: verified
      at: 2026-12-26T07:13:54.202507238Z
    memory:
      value: 25273532416
      certainty: verified
      at: 2026-12-26T07:13:54.202507238Z
    os:
      value: debian
      certainty: verified
      at: 2026-12-26T07:13:54.202507238Z
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: 2026-12-26T07:13:54.202507238Z
  capabilities:
    access.root:
      value: false
      certainty: verified
      at: 2026-12-26T07:13:54.202507238Z
    access.sudo:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.202507238Z
    cache.redis:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:53.58774658Z
    db.mysql:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.618627513Z
    init.systemd:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.202507238Z
    php.fpm:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    privilege.config_write:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.202507238Z
    privilege.service_restart:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.202507238Z
    web.nginx:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.985200178Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    listening:
      value: false
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    user:
      value: blog
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    listening:
      value: false
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    user:
      value: odd
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    listening:
      value: false
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    user:
      value: shop
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    listening:
      value: false
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    user:
      value: www-data
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    listen:
      value: 127.0.0.1:6379
      certainty: verified
      at: 2026-12-26T07:13:53.58774658Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:53.58774658Z
    unit:
      value: redis-server.service
      certainty: verified
      at: 2026-12-26T07:13:53.58774658Z
    version:
      value: 8.0.2
      certainty: verified
      at: 2026-12-26T07:13:53.58774658Z
- host: web1
  kind: site
  key: blog.test
  name: blog.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: 2026-12-26T07:13:54.985200178Z
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    core:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T07:13:54.985200178Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    db_name:
      value: blog
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    owner:
      value: blog
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    path:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    table_prefix:
      value: b7x_
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    upstream_open:
      value: false
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    vhost:
      value: /etc/nginx/sites-enabled/blog.test
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:13:54.985200178Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:13:54.985200178Z
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
- host: web1
  kind: site
  key: odd.test
  name: odd.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: 2026-12-26T07:13:54.985200178Z
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T07:13:54.985200178Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    db_name:
      value: odd
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    owner:
      value: odd
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    upstream_open:
      value: false
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    vhost:
      value: /etc/nginx/sites-enabled/odd.test
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:13:54.985200178Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:13:54.985200178Z
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
- host: web1
  kind: site
  key: shop.test
  name: shop.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: 2026-12-26T07:13:54.985200178Z
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    core:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T07:13:54.985200178Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    db_name:
      value: shop
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    owner:
      value: shop
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    path:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T07:13:54.985200178Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    upstream_open:
      value: false
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    vhost:
      value: /etc/nginx/sites-enabled/shop.test
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:13:54.985200178Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:13:54.985200178Z
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: 2026-12-26T07:13:54.963301906Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798269226
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    config:
      value: /etc/nginx/nginx.conf
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    unit:
      value: nginx.service
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
    version:
      value: 1.26.3
      certainty: verified
      at: 2026-12-26T07:13:54.594119756Z
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: 2026-12-26T07:13:55.099772475Z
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
  at: 2026-12-26T07:13:55.513401258Z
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
  at: 2026-12-26T07:13:55.564545109Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269226,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: 2026-12-26T07:13:55.968167266Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798269232}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_installs
  changes: 0
  at: 2026-12-26T07:13:55.969003396Z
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
  at: 2026-12-26T07:13:56.122775518Z
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798269226,"changed_at":1798269232}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/odd
    name: odd
  tool: php.log
  args:
    since: 1798268335
  changes: 0
  at: 2026-12-26T07:13:56.205673356Z
  exit: 0
  stdout: |
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: odd.test
    name: odd.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: 2026-12-26T07:13:56.869165013Z
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.004","bytes":150,"complete":true,"from_php":false,"timed_out":false}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false}}
- target:
    host: web1
    kind: site
    key: odd.test
    name: odd.test
  tool: web.replies
  args:
    since: 1798268335
  changes: 0
  at: 2026-12-26T07:13:57.076398931Z
  exit: 0
  stdout: |
    {"total":8,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":6,"at":1798269236}}
    {"log":"/var/log/nginx/odd.access.log"}
- target:
    host: web1
    kind: site
    key: odd.test
    name: odd.test
  tool: web.upstream_errors
  args:
    since: 1798268335
  changes: 0
  at: 2026-12-26T07:13:57.125298174Z
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-odd.sock","count":6,"first":1798269232,"at":1798269236}}
    {"log":"/var/log/nginx/odd.error.log"}
- target:
    host: web1
    kind: site
    key: odd.test
    name: odd.test
  tool: web.upstream_errors
  args:
    since: 1798269226
  changes: 0
  at: 2026-12-26T07:13:57.607146493Z
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-odd.sock","count":6,"first":1798269232,"at":1798269236}}
    {"log":"/var/log/nginx/odd.error.log"}
- target:
    host: web1
    kind: site
    key: odd.test
    name: odd.test
  tool: web.ping_upstream
  changes: 0
  at: 2026-12-26T07:13:57.62919393Z
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-odd.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: 2026-12-26T07:13:57.648865112Z
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 0
  at: 2026-12-26T07:13:58.016685117Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269226,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: 2026-12-26T07:13:58.325491898Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798269232}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: 2026-12-26T07:13:58.389391114Z
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798269226,"changed_at":1798269232}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: 2026-12-26T07:13:58.680305946Z
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 0
  at: 2026-12-26T07:13:59.056989058Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269226,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: 2026-12-26T07:13:59.364074928Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798269232}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: 2026-12-26T07:13:59.439881859Z
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798269226,"changed_at":1798269232}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: 2026-12-26T07:13:59.701395207Z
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
  at: 2026-12-26T07:14:00.15903464Z
  exit: 0
  stdout: |
    {"started":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 1
  at: 2026-12-26T07:14:01.303251025Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269226,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 1
  at: 2026-12-26T07:14:01.618088656Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269240}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 2
  changes: 1
  at: 2026-12-26T07:14:03.660146291Z
  exit: 0
  stdout: |
    {"ended":1798269243}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 1
  at: 2026-12-26T07:14:03.721433199Z
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798269240,"changed_at":1798269240}
- target:
    host: web1
    kind: site
    key: odd.test
    name: odd.test
  tool: http.probe
  args:
    times: 2
  changes: 1
  at: 2026-12-26T07:14:05.396992671Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"1.018","bytes":49729,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.122","bytes":49729,"complete":true,"from_php":true,"timed_out":false}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 3
  changes: 1
  at: 2026-12-26T07:14:08.425669935Z
  exit: 0
  stdout: |
    {"ended":1798269248}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 1
  at: 2026-12-26T07:14:13.44690742Z
  exit: 0
  stdout: |
    {"ended":1798269253}
- target:
    host: web1
    kind: site
    key: odd.test
    name: odd.test
  tool: http.probe
  args:
    times: 3
  changes: 1
  at: 2026-12-26T07:14:14.498096215Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.098","bytes":49729,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.086","bytes":49729,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.118","bytes":49729,"complete":true,"from_php":true,"timed_out":false}}
- target:
    host: web1
    kind: site
    key: odd.test
    name: odd.test
  tool: web.upstream_errors
  args:
    since: 1798269248
  changes: 1
  at: 2026-12-26T07:14:14.685993837Z
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/odd.error.log"}
