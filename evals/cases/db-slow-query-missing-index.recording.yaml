format: 1
fault:
  site: shop.test
  pool: shop
  table: wp_postmeta
  column: meta_key
started_at: 2026-12-26T04:27:59.861414589Z
run: 4a18a6f159a5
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
      at: 2026-12-26T04:27:55.212618408Z
    port:
      value: 3306
      certainty: verified
      at: 2026-12-26T04:27:55.212618408Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.212618408Z
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: 2026-12-26T04:27:55.212618408Z
    unit:
      value: mariadb.service
      certainty: verified
      at: 2026-12-26T04:27:55.212618408Z
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: 2026-12-26T04:27:55.212618408Z
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.212618408Z
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    changed_at:
      value: 1798259269
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    version:
      value: '8.4'
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    cpus:
      value: 2
      certainty: verified
      at: 2026-12-26T04:27:55.018384069Z
    hostname:
      value: eval-30920
      certainty: verified
      at: 2026-12-26T04:27:55.018384069Z
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: 2026-12-26T04:27:55.018384069Z
    login:
      value: doctor
      certainty: verified
      at: 2026-12-26T04:27:55.018384069Z
    memory:
      value: 25273536512
      certainty: verified
      at: 2026-12-26T04:27:55.018384069Z
    os:
      value: debian
      certainty: verified
      at: 2026-12-26T04:27:55.018384069Z
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: 2026-12-26T04:27:55.018384069Z
  capabilities:
    access.root:
      value: false
      certainty: verified
      at: 2026-12-26T04:27:55.018384069Z
    access.sudo:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.018384069Z
    cache.redis:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:54.757502448Z
    db.mysql:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.212618408Z
    init.systemd:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.018384069Z
    php.fpm:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    privilege.config_write:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.018384069Z
    privilege.service_restart:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.018384069Z
    web.nginx:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.38306703Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    user:
      value: blog
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    user:
      value: odd
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    user:
      value: shop
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    user:
      value: www-data
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    listen:
      value: 127.0.0.1:6379
      certainty: verified
      at: 2026-12-26T04:27:54.757502448Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:54.757502448Z
    unit:
      value: redis-server.service
      certainty: verified
      at: 2026-12-26T04:27:54.757502448Z
    version:
      value: 8.0.2
      certainty: verified
      at: 2026-12-26T04:27:54.757502448Z
- host: web1
  kind: site
  key: blog.test
  name: blog.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: 2026-12-26T04:27:55.38306703Z
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    core:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T04:27:55.38306703Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    db_name:
      value: blog
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    owner:
      value: blog
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    path:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    table_prefix:
      value: b7x_
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    vhost:
      value: /etc/nginx/sites-enabled/blog.test
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T04:27:55.38306703Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T04:27:55.38306703Z
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
- host: web1
  kind: site
  key: odd.test
  name: odd.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: 2026-12-26T04:27:55.38306703Z
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T04:27:55.38306703Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    db_name:
      value: odd
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    owner:
      value: odd
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    vhost:
      value: /etc/nginx/sites-enabled/odd.test
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T04:27:55.38306703Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T04:27:55.38306703Z
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
- host: web1
  kind: site
  key: shop.test
  name: shop.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: 2026-12-26T04:27:55.38306703Z
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    core:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T04:27:55.38306703Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    db_name:
      value: shop
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    owner:
      value: shop
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    path:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T04:27:55.38306703Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    vhost:
      value: /etc/nginx/sites-enabled/shop.test
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T04:27:55.38306703Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T04:27:55.38306703Z
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: 2026-12-26T04:27:55.380155928Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798259269
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    config:
      value: /etc/nginx/nginx.conf
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    unit:
      value: nginx.service
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
    version:
      value: 1.26.3
      certainty: verified
      at: 2026-12-26T04:27:55.217124408Z
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: 2026-12-26T04:27:59.915428814Z
  exit: 0
  stdout: |
    {"hostname":"eval-30920","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","root":false,"sudo":true,"systemd":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 0
  at: 2026-12-26T04:28:00.192637744Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798259269,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: 2026-12-26T04:28:00.306033192Z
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
  at: 2026-12-26T04:28:00.40738365Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798259275}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_installs
  changes: 0
  at: 2026-12-26T04:28:00.521860756Z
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
  at: 2026-12-26T04:28:00.602641488Z
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798259275,"changed_at":1798259275}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: 2026-12-26T04:28:01.28248925Z
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.000452","bytes":150,"complete":true,"wordpress_redirect":false,"timed_out":false}}
    {"replies":{"status":502,"seconds":"0.004744","bytes":150,"complete":true,"wordpress_redirect":false,"timed_out":false}}
    {"replies":{"status":502,"seconds":"0.000736","bytes":150,"complete":true,"wordpress_redirect":false,"timed_out":false}}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.replies
  args:
    since: 1798258379
  changes: 0
  at: 2026-12-26T04:28:01.444531499Z
  exit: 0
  stdout: |
    {"total":92,"unattributed":0}
    {"errors":{"status":502,"count":77,"at":1798259281}}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798258379
  changes: 0
  at: 2026-12-26T04:28:01.462856275Z
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":77,"first":1798259276,"at":1798259281}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: 2026-12-26T04:28:03.5033173Z
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":8},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9}]}
    {"seconds":2.8,"requests":13,"busy":5.00,"on_cpu":0.00,"host_idle":0.50}
    {"worker_memory":3968205}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798258379
  changes: 0
  at: 2026-12-26T04:28:03.582976295Z
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"first":1798259279,"at":1798259279}}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: 2026-12-26T04:28:03.639777073Z
  exit: 0
  stdout: |
    {"available":"24080012 KiB"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.traffic
  args:
    since: 1798258379
  changes: 0
  at: 2026-12-26T04:28:03.732591198Z
  exit: 0
  stdout: |
    {"total":133,"neighbours":0,"not_found":1,"login":0,"xmlrpc":0,"ajax":0,"robots":0,"busiest_client":0}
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
  at: 2026-12-26T04:28:04.643375879Z
  exit: 0
  stdout: |
    {"missing":{"table":"wp_postmeta","index":"meta_key","column":"meta_key","columns":"meta_key(191)","name_taken":false,"engine":"InnoDB","bytes":41500672}}
    {"tables":11}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: 2026-12-26T04:28:11.209035042Z
  exit: 0
  stdout: |
    {"oldest_transaction":82,"oldest_transaction_age":2}
    {"samples":10,"running":4.80}
    {"queries":{"shape":"SELECT post_id FROM wp_postmeta WHERE meta_key = ? AND meta_value <> ?","running":4.80,"sightings":48,"sessions":25,"table":"wp_postmeta","examined":597840,"access":"ALL"}}
    {"scanned_for":"wp_postmeta.meta_key"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 0
  at: 2026-12-26T04:28:11.416426294Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798259269,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: 2026-12-26T04:28:11.589232183Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798259275}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: 2026-12-26T04:28:12.004235174Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_installs
  changes: 0
  at: 2026-12-26T04:28:12.18321428Z
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"installs":{"domain":"blog.test","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","db_name":"blog","db_host":"localhost","db_port":"","db_local":true,"table_prefix":"b7x_","multisite":false}}
    {"installs":{"domain":"odd.test","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","db_name":"odd","db_host":"localhost","db_port":"","db_local":true,"table_prefix":"wp_","multisite":false}}
    {"installs":{"domain":"shop.test","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","db_name":"shop","db_host":"localhost","db_port":"","db_local":true,"table_prefix":"wp_","multisite":false}}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: wp.database_settings
  changes: 0
  at: 2026-12-26T04:28:12.468997903Z
  exit: 0
  stdout: |
    {"db_name":"shop","table_prefix":"wp_"}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.free_space
  changes: 0
  at: 2026-12-26T04:28:12.501265579Z
  exit: 0
  stdout: |
    {"data":82069958656,"temporary":2527354880}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.missing_indexes
  args:
    schema: shop
    prefix: wp_
    table: wp_postmeta
    index: meta_key
  changes: 0
  at: 2026-12-26T04:28:12.508006353Z
  exit: 0
  stdout: |
    {"missing":{"table":"wp_postmeta","index":"meta_key","column":"meta_key","columns":"meta_key(191)","name_taken":false,"engine":"InnoDB","bytes":41500672}}
    {"tables":1}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 0
  at: 2026-12-26T04:28:12.730210939Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798259269,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: 2026-12-26T04:28:12.916409607Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798259275}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: 2026-12-26T04:28:13.368132817Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_installs
  changes: 0
  at: 2026-12-26T04:28:13.546421307Z
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"installs":{"domain":"blog.test","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","db_name":"blog","db_host":"localhost","db_port":"","db_local":true,"table_prefix":"b7x_","multisite":false}}
    {"installs":{"domain":"odd.test","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","db_name":"odd","db_host":"localhost","db_port":"","db_local":true,"table_prefix":"wp_","multisite":false}}
    {"installs":{"domain":"shop.test","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","db_name":"shop","db_host":"localhost","db_port":"","db_local":true,"table_prefix":"wp_","multisite":false}}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: wp.database_settings
  changes: 0
  at: 2026-12-26T04:28:13.793921034Z
  exit: 0
  stdout: |
    {"db_name":"shop","table_prefix":"wp_"}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.free_space
  changes: 0
  at: 2026-12-26T04:28:13.814839354Z
  exit: 0
  stdout: |
    {"data":82069065728,"temporary":2527354880}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.missing_indexes
  args:
    schema: shop
    prefix: wp_
    table: wp_postmeta
    index: meta_key
  changes: 0
  at: 2026-12-26T04:28:13.867018429Z
  exit: 0
  stdout: |
    {"missing":{"table":"wp_postmeta","index":"meta_key","column":"meta_key","columns":"meta_key(191)","name_taken":false,"engine":"InnoDB","bytes":41500672}}
    {"tables":1}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.save_definition
  args:
    schema: shop
    table: wp_postmeta
    id: 4a18a6f159a5
  changes: 0
  at: 2026-12-26T04:28:14.19053172Z
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/4a18a6f159a5/shop.wp_postmeta.sql"}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.add_stock_index
  args:
    schema: shop
    prefix: wp_
    table: wp_postmeta
    index: meta_key
    columns: meta_key(191)
  changes: 1
  at: 2026-12-26T04:28:23.175088948Z
  exit: 0
  stdout: |
    {"added":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 2
  at: 2026-12-26T04:28:24.175626729Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798259269,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 2
  at: 2026-12-26T04:28:24.303490746Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798259275}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 2
  at: 2026-12-26T04:28:24.45625303Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_installs
  changes: 2
  at: 2026-12-26T04:28:24.575105607Z
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"installs":{"domain":"blog.test","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","db_name":"blog","db_host":"localhost","db_port":"","db_local":true,"table_prefix":"b7x_","multisite":false}}
    {"installs":{"domain":"odd.test","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","db_name":"odd","db_host":"localhost","db_port":"","db_local":true,"table_prefix":"wp_","multisite":false}}
    {"installs":{"domain":"shop.test","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","db_name":"shop","db_host":"localhost","db_port":"","db_local":true,"table_prefix":"wp_","multisite":false}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.missing_indexes
  args:
    schema: shop
    prefix: wp_
    table: wp_postmeta
    index: meta_key
  changes: 2
  at: 2026-12-26T04:28:24.654200416Z
  exit: 0
  stdout: |
    {"tables":1}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 2
  at: 2026-12-26T04:28:25.204067094Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.055347","bytes":49751,"complete":true,"wordpress_redirect":false,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.043176","bytes":49751,"complete":true,"wordpress_redirect":false,"timed_out":false}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 3
  changes: 2
  at: 2026-12-26T04:28:28.217851955Z
  exit: 0
  stdout: |
    {"ended":1798259308}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 2
  at: 2026-12-26T04:28:33.233602714Z
  exit: 0
  stdout: |
    {"ended":1798259313}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 2
  at: 2026-12-26T04:28:34.089315285Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.056397","bytes":49751,"complete":true,"wordpress_redirect":false,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.052601","bytes":49751,"complete":true,"wordpress_redirect":false,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.055624","bytes":49751,"complete":true,"wordpress_redirect":false,"timed_out":false}}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798259308
  changes: 2
  at: 2026-12-26T04:28:34.186329716Z
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 2
  at: 2026-12-26T04:28:36.933922978Z
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":2.7,"requests":1,"busy":0.05,"on_cpu":0.10,"host_idle":0.88}
    {"worker_memory":2946389}
