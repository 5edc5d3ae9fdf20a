format: 1
fault:
  site: blog.test
  socket: 127.0.0.1:9001
  pool: blog
started_at: 2026-12-26T07:17:34.317325703Z
run: 96fd1afaa5cd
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
      at: 2026-12-26T07:17:33.19093945Z
    port:
      value: 3306
      certainty: verified
      at: 2026-12-26T07:17:33.19093945Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.19093945Z
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: 2026-12-26T07:17:33.19093945Z
    unit:
      value: mariadb.service
      certainty: verified
      at: 2026-12-26T07:17:33.19093945Z
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: 2026-12-26T07:17:33.19093945Z
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.19093945Z
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    changed_at:
      value: 1798269442
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    version:
      value: '8.4'
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    cpus:
      value: 2
      certainty: verified
      at: 2026-12-26T07:17:32.666146238Z
    hostname:
      value: eval-32459
      certainty: verified
      at: 2026-12-26T07:17:32.666146238Z
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: 2026-12-26T07:17:32.666146238Z
    login:
      value: doctor
      certainty: verified
      at: 2026-12-26T07:17:32.666146238Z
    memory:
      value: 25273532416
      certainty: verified
      at: 2026-12-26T07:17:32.666146238Z
    os:
      value: debian
      certainty: verified
      at: 2026-12-26T07:17:32.666146238Z
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: 2026-12-26T07:17:32.666146238Z
  capabilities:
    access.root:
      value: false
      certainty: verified
      at: 2026-12-26T07:17:32.666146238Z
    access.sudo:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:32.666146238Z
    cache.redis:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:32.000865213Z
    db.mysql:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.19093945Z
    init.systemd:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:32.666146238Z
    php.fpm:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    privilege.config_write:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:32.666146238Z
    privilege.service_restart:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:32.666146238Z
    web.nginx:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.577642133Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    user:
      value: blog
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    user:
      value: odd
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    user:
      value: shop
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    user:
      value: www-data
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    listen:
      value: 127.0.0.1:6379
      certainty: verified
      at: 2026-12-26T07:17:32.000865213Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:32.000865213Z
    unit:
      value: redis-server.service
      certainty: verified
      at: 2026-12-26T07:17:32.000865213Z
    version:
      value: 8.0.2
      certainty: verified
      at: 2026-12-26T07:17:32.000865213Z
- host: web1
  kind: site
  key: blog.test
  name: blog.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: 2026-12-26T07:17:33.577642133Z
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    core:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T07:17:33.577642133Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    db_name:
      value: blog
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    owner:
      value: blog
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    path:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    table_prefix:
      value: b7x_
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    vhost:
      value: /etc/nginx/sites-enabled/blog.test
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:17:33.577642133Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:17:33.577642133Z
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
- host: web1
  kind: site
  key: odd.test
  name: odd.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: 2026-12-26T07:17:33.577642133Z
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T07:17:33.577642133Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    db_name:
      value: odd
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    owner:
      value: odd
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    vhost:
      value: /etc/nginx/sites-enabled/odd.test
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:17:33.577642133Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:17:33.577642133Z
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
- host: web1
  kind: site
  key: shop.test
  name: shop.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: 2026-12-26T07:17:33.577642133Z
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    core:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T07:17:33.577642133Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    db_name:
      value: shop
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    owner:
      value: shop
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    path:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T07:17:33.577642133Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    vhost:
      value: /etc/nginx/sites-enabled/shop.test
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:17:33.577642133Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:17:33.577642133Z
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: 2026-12-26T07:17:33.523320544Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798269442
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    config:
      value: /etc/nginx/nginx.conf
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    unit:
      value: nginx.service
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
    version:
      value: 1.26.3
      certainty: verified
      at: 2026-12-26T07:17:33.111320703Z
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: 2026-12-26T07:17:34.412602029Z
  exit: 0
  stdout: |
    {"hostname":"eval-32459","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","root":false,"sudo":true,"systemd":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 0
  at: 2026-12-26T07:17:34.831896821Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269442,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: 2026-12-26T07:17:34.892491429Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: 2026-12-26T07:17:35.297664235Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269454}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9002","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_installs
  changes: 0
  at: 2026-12-26T07:17:35.361037512Z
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
  at: 2026-12-26T07:17:35.540257543Z
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798269454,"changed_at":1798269454}
- target:
    host: web1
    kind: site
    key: blog.test
    name: blog.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: 2026-12-26T07:17:36.2871832Z
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false}}
- target:
    host: web1
    kind: site
    key: blog.test
    name: blog.test
  tool: web.replies
  args:
    since: 1798268554
  changes: 0
  at: 2026-12-26T07:17:36.52858426Z
  exit: 0
  stdout: |
    {"total":8,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":6,"at":1798269456}}
    {"log":"/var/log/nginx/blog.access.log"}
- target:
    host: web1
    kind: site
    key: blog.test
    name: blog.test
  tool: web.upstream_errors
  args:
    since: 1798268554
  changes: 0
  at: 2026-12-26T07:17:36.555257607Z
  exit: 0
  stdout: |
    {"failures":{"reason":"refused","socket":"127.0.0.1:9001","count":6,"first":1798269454,"at":1798269456}}
    {"log":"/var/log/nginx/blog.error.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/blog
    name: blog
  tool: php.watch_pool
  changes: 0
  at: 2026-12-26T07:17:38.765912186Z
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":3.1,"requests":0,"busy":0.00,"on_cpu":0.00,"host_idle":0.74}
    {"worker_memory":151552}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/blog
    name: blog
  tool: php.log
  args:
    since: 1798268554
  changes: 0
  at: 2026-12-26T07:17:38.902212314Z
  exit: 0
  stdout: |
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: blog.test
    name: blog.test
  tool: web.upstream_errors
  args:
    since: 1798269442
  changes: 0
  at: 2026-12-26T07:17:39.154953796Z
  exit: 0
  stdout: |
    {"failures":{"reason":"refused","socket":"127.0.0.1:9001","count":6,"first":1798269454,"at":1798269456}}
    {"log":"/var/log/nginx/blog.error.log"}
- target:
    host: web1
    kind: site
    key: blog.test
    name: blog.test
  tool: web.ping_upstream
  changes: 0
  at: 2026-12-26T07:17:39.291692692Z
  exit: 0
  stdout: |
    {"failures":{"reason":"refused","socket":"127.0.0.1:9001"}}
    {"answered":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 0
  at: 2026-12-26T07:17:39.673804588Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269442,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: 2026-12-26T07:17:39.996970504Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269454}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9002","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: site
    key: blog.test
    name: blog.test
  tool: web.locate_upstream
  changes: 0
  at: 2026-12-26T07:17:40.231889143Z
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/blog.test","lines":[2],"written":"127.0.0.1:9001","shared_with":[],"generated":false}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.check_config
  changes: 0
  at: 2026-12-26T07:17:40.273002886Z
  exit: 0
  stdout: |
    {"rejected":""}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 0
  at: 2026-12-26T07:17:40.642842673Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269442,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: 2026-12-26T07:17:40.941560639Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269454}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9002","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: site
    key: blog.test
    name: blog.test
  tool: web.locate_upstream
  changes: 0
  at: 2026-12-26T07:17:41.154632745Z
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/blog.test","lines":[2],"written":"127.0.0.1:9001","shared_with":[],"generated":false}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.check_config
  changes: 0
  at: 2026-12-26T07:17:41.195727896Z
  exit: 0
  stdout: |
    {"rejected":""}
- target:
    host: web1
    kind: site
    key: blog.test
    name: blog.test
  tool: web.save_upstream
  args:
    file: /etc/nginx/sites-available/blog.test
    id: 96fd1afaa5cd
  changes: 0
  at: 2026-12-26T07:17:41.418586835Z
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/96fd1afaa5cd/nginx-blog.test"}
- target:
    host: web1
    kind: site
    key: blog.test
    name: blog.test
  tool: web.set_upstream
  args:
    file: /etc/nginx/sites-available/blog.test
    lines:
    - 2
    written: 127.0.0.1:9001
  changes: 1
  at: 2026-12-26T07:17:41.691005493Z
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/blog.test"}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.reload
  changes: 2
  at: 2026-12-26T07:17:42.866356583Z
  exit: 0
  stdout: |
    {"reloaded":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 3
  at: 2026-12-26T07:17:43.346762092Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269461,"upstreams":["127.0.0.1:9002","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9002"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 3
  at: 2026-12-26T07:17:43.667658019Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269454}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9002","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: site
    key: blog.test
    name: blog.test
  tool: http.probe
  args:
    times: 2
  changes: 3
  at: 2026-12-26T07:17:45.530410729Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"1.109","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.170","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 3
  changes: 3
  at: 2026-12-26T07:17:48.577316237Z
  exit: 0
  stdout: |
    {"ended":1798269468}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: 2026-12-26T07:17:53.604354838Z
  exit: 0
  stdout: |
    {"ended":1798269473}
- target:
    host: web1
    kind: site
    key: blog.test
    name: blog.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: 2026-12-26T07:17:54.720869625Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.108","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.107","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.113","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
- target:
    host: web1
    kind: site
    key: blog.test
    name: blog.test
  tool: web.upstream_errors
  args:
    since: 1798269468
  changes: 3
  at: 2026-12-26T07:17:54.963970872Z
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/blog.error.log"}
