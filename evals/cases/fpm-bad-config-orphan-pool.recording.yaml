format: 1
fault:
  site: shop.test
  unit: php8.4-fpm.service
  pool: oldclient
  file: /etc/php/8.4/fpm/pool.d/oldclient.conf
started_at: 2026-12-26T04:29:05.348566235Z
run: f77c2ae89c4b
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
      at: 2026-12-26T04:29:03.821001314Z
    port:
      value: 3306
      certainty: verified
      at: 2026-12-26T04:29:03.821001314Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.821001314Z
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: 2026-12-26T04:29:03.821001314Z
    unit:
      value: mariadb.service
      certainty: verified
      at: 2026-12-26T04:29:03.821001314Z
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: 2026-12-26T04:29:03.821001314Z
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.821001314Z
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    changed_at:
      value: 1798259340
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    version:
      value: '8.4'
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    cpus:
      value: 2
      certainty: verified
      at: 2026-12-26T04:29:03.659523492Z
    hostname:
      value: eval-30920
      certainty: verified
      at: 2026-12-26T04:29:03.659523492Z
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: 2026-12-26T04:29:03.659523492Z
    login:
      value: doctor
      certainty: verified
      at: 2026-12-26T04:29:03.659523492Z
    memory:
      value: 25273536512
      certainty: verified
      at: 2026-12-26T04:29:03.659523492Z
    os:
      value: debian
      certainty: verified
      at: 2026-12-26T04:29:03.659523492Z
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: 2026-12-26T04:29:03.659523492Z
  capabilities:
    access.root:
      value: false
      certainty: verified
      at: 2026-12-26T04:29:03.659523492Z
    access.sudo:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.659523492Z
    cache.redis:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.410650976Z
    db.mysql:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.821001314Z
    init.systemd:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.659523492Z
    php.fpm:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    privilege.config_write:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.659523492Z
    privilege.service_restart:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.659523492Z
    web.nginx:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:04.017706878Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    user:
      value: blog
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    user:
      value: odd
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    user:
      value: shop
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    user:
      value: www-data
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    listen:
      value: 127.0.0.1:6379
      certainty: verified
      at: 2026-12-26T04:29:03.410650976Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.410650976Z
    unit:
      value: redis-server.service
      certainty: verified
      at: 2026-12-26T04:29:03.410650976Z
    version:
      value: 8.0.2
      certainty: verified
      at: 2026-12-26T04:29:03.410650976Z
- host: web1
  kind: site
  key: blog.test
  name: blog.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: 2026-12-26T04:29:04.017706878Z
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    core:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T04:29:04.017706878Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    db_name:
      value: blog
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    owner:
      value: blog
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    path:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    table_prefix:
      value: b7x_
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    vhost:
      value: /etc/nginx/sites-enabled/blog.test
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T04:29:04.017706878Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T04:29:04.017706878Z
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
- host: web1
  kind: site
  key: odd.test
  name: odd.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: 2026-12-26T04:29:04.017706878Z
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T04:29:04.017706878Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    db_name:
      value: odd
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    owner:
      value: odd
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    vhost:
      value: /etc/nginx/sites-enabled/odd.test
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T04:29:04.017706878Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T04:29:04.017706878Z
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
- host: web1
  kind: site
  key: shop.test
  name: shop.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: 2026-12-26T04:29:04.017706878Z
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    core:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T04:29:04.017706878Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    db_name:
      value: shop
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    owner:
      value: shop
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    path:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T04:29:04.017706878Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    vhost:
      value: /etc/nginx/sites-enabled/shop.test
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T04:29:04.017706878Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T04:29:04.017706878Z
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: 2026-12-26T04:29:04.013382338Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798259340
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    config:
      value: /etc/nginx/nginx.conf
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    unit:
      value: nginx.service
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
    version:
      value: 1.26.3
      certainty: verified
      at: 2026-12-26T04:29:03.836378919Z
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: 2026-12-26T04:29:05.389592275Z
  exit: 0
  stdout: |
    {"hostname":"eval-30920","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","root":false,"sudo":true,"systemd":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: 2026-12-26T04:29:05.583302369Z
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
  at: 2026-12-26T04:29:05.602233647Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798259340,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T04:29:05.790863475Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798259345}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"oldclient","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","user":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","manager":"ondemand","max_children":5}}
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
  at: 2026-12-26T04:29:05.79307292Z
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
  at: 2026-12-26T04:29:05.8609444Z
  exit: 0
  stdout: |
    {"running":false,"state":"failed","result":"exit-code","status":78,"boot":"enabled","restarts":4,"started_at":1798259340,"changed_at":1798259345}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798258445
  changes: 0
  at: 2026-12-26T04:29:05.89881245Z
  exit: 0
  stdout: |
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: 2026-12-26T04:29:06.507956422Z
  exit: 0
  stdout: |
    {"replies":{"status":502,"seconds":"0.000518","bytes":150,"complete":true,"wordpress_redirect":false,"timed_out":false}}
    {"replies":{"status":502,"seconds":"0.00051","bytes":150,"complete":true,"wordpress_redirect":false,"timed_out":false}}
    {"replies":{"status":502,"seconds":"0.000514","bytes":150,"complete":true,"wordpress_redirect":false,"timed_out":false}}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.replies
  args:
    since: 1798258445
  changes: 0
  at: 2026-12-26T04:29:06.597728801Z
  exit: 0
  stdout: |
    {"total":8,"unattributed":0}
    {"errors":{"status":502,"count":6,"at":1798259346}}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798258445
  changes: 0
  at: 2026-12-26T04:29:06.619854146Z
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock","count":6,"first":1798259345,"at":1798259346}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: 2026-12-26T04:29:06.820647106Z
  exit: 0
  stdout: |
    {"ok":false}
    {"errors":{"text":"cannot get uid for user 'oldclient'","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","line":"","directive":"","heading":false,"pool":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","pools_in_file":1,"passes_without":true,"generated":false}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 0
  at: 2026-12-26T04:29:06.981210845Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798259340,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T04:29:07.118612388Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798259345}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"oldclient","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","user":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","manager":"ondemand","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: 2026-12-26T04:29:07.312951632Z
  exit: 0
  stdout: |
    {"ok":false}
    {"errors":{"text":"cannot get uid for user 'oldclient'","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","line":"","directive":"","heading":false,"pool":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","pools_in_file":1,"passes_without":true,"generated":false}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 0
  at: 2026-12-26T04:29:07.478251965Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798259340,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T04:29:07.630000391Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798259345}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"oldclient","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","user":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","manager":"ondemand","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: 2026-12-26T04:29:07.833843136Z
  exit: 0
  stdout: |
    {"ok":false}
    {"errors":{"text":"cannot get uid for user 'oldclient'","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","line":"","directive":"","heading":false,"pool":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","pools_in_file":1,"passes_without":true,"generated":false}}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.save_file
  args:
    file: /etc/php/8.4/fpm/pool.d/oldclient.conf
    id: f77c2ae89c4b
  changes: 0
  at: 2026-12-26T04:29:07.910144083Z
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/f77c2ae89c4b/php8.4-fpm.service-oldclient.conf"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.disable_file
  args:
    file: /etc/php/8.4/fpm/pool.d/oldclient.conf
  changes: 1
  at: 2026-12-26T04:29:07.963446748Z
  exit: 0
  stdout: |
    {"file":"/etc/php/8.4/fpm/pool.d/oldclient.conf.disabled"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.start
  changes: 2
  at: 2026-12-26T04:29:08.193324253Z
  exit: 0
  stdout: |
    {"started":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 3
  at: 2026-12-26T04:29:09.186572696Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798259340,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 3
  at: 2026-12-26T04:29:09.327449778Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798259348}}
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
  tool: host.wait
  args:
    seconds: 2
  changes: 3
  at: 2026-12-26T04:29:11.354287743Z
  exit: 0
  stdout: |
    {"ended":1798259351}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 3
  at: 2026-12-26T04:29:11.399292528Z
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798259348,"changed_at":1798259348}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 3
  at: 2026-12-26T04:29:12.445021199Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.489022","bytes":49751,"complete":true,"wordpress_redirect":false,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.067351","bytes":49751,"complete":true,"wordpress_redirect":false,"timed_out":false}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 3
  changes: 3
  at: 2026-12-26T04:29:15.462958451Z
  exit: 0
  stdout: |
    {"ended":1798259355}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: 2026-12-26T04:29:20.479359921Z
  exit: 0
  stdout: |
    {"ended":1798259360}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: 2026-12-26T04:29:21.299974088Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.043433","bytes":49751,"complete":true,"wordpress_redirect":false,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.055337","bytes":49751,"complete":true,"wordpress_redirect":false,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.047733","bytes":49751,"complete":true,"wordpress_redirect":false,"timed_out":false}}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798259355
  changes: 3
  at: 2026-12-26T04:29:21.415303594Z
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
