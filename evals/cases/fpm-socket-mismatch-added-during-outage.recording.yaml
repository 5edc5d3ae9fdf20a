format: 1
fault:
  site: shop.test
  socket: /run/php/php8.2-fpm-shop.sock
  pool: shop
started_at: 2026-12-26T07:15:49.255333137Z
run: be3140497d46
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
      at: 2026-12-26T07:15:48.852513099Z
    port:
      value: 3306
      certainty: verified
      at: 2026-12-26T07:15:48.852513099Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:48.852513099Z
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: 2026-12-26T07:15:48.852513099Z
    unit:
      value: mariadb.service
      certainty: verified
      at: 2026-12-26T07:15:48.852513099Z
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: 2026-12-26T07:15:48.852513099Z
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:48.852513099Z
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    changed_at:
      value: 1798269339
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    version:
      value: '8.4'
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    cpus:
      value: 2
      certainty: verified
      at: 2026-12-26T07:15:48.488619685Z
    hostname:
      value: eval-32459
      certainty: verified
      at: 2026-12-26T07:15:48.488619685Z
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: 2026-12-26T07:15:48.488619685Z
    login:
      value: doctor
      certainty: verified
      at: 2026-12-26T07:15:48.488619685Z
    memory:
      value: 25273532416
      certainty: verified
      at: 2026-12-26T07:15:48.488619685Z
    os:
      value: debian
      certainty: verified
      at: 2026-12-26T07:15:48.488619685Z
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: 2026-12-26T07:15:48.488619685Z
  capabilities:
    access.root:
      value: false
      certainty: verified
      at: 2026-12-26T07:15:48.488619685Z
    access.sudo:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:48.488619685Z
    cache.redis:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:47.876456568Z
    db.mysql:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:48.852513099Z
    init.systemd:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:48.488619685Z
    php.fpm:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    privilege.config_write:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:48.488619685Z
    privilege.service_restart:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:48.488619685Z
    web.nginx:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:49.214980813Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    user:
      value: blog
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    user:
      value: odd
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    user:
      value: shop
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    user:
      value: www-data
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    listen:
      value: 127.0.0.1:6379
      certainty: verified
      at: 2026-12-26T07:15:47.876456568Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:47.876456568Z
    unit:
      value: redis-server.service
      certainty: verified
      at: 2026-12-26T07:15:47.876456568Z
    version:
      value: 8.0.2
      certainty: verified
      at: 2026-12-26T07:15:47.876456568Z
- host: web1
  kind: site
  key: blog.test
  name: blog.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: 2026-12-26T07:15:49.214980813Z
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    core:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T07:15:49.214980813Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    db_name:
      value: blog
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    owner:
      value: blog
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    path:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    table_prefix:
      value: b7x_
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    vhost:
      value: /etc/nginx/sites-enabled/blog.test
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:15:49.214980813Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:15:49.214980813Z
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
- host: web1
  kind: site
  key: odd.test
  name: odd.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: 2026-12-26T07:15:49.214980813Z
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T07:15:49.214980813Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    db_name:
      value: odd
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    owner:
      value: odd
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    vhost:
      value: /etc/nginx/sites-enabled/odd.test
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:15:49.214980813Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:15:49.214980813Z
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: 2026-12-26T07:15:49.229855566Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
- host: web1
  kind: site
  key: shop.test
  name: shop.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: 2026-12-26T07:15:49.214980813Z
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    core:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T07:15:49.214980813Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    db_name:
      value: shop
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    owner:
      value: shop
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    path:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T07:15:49.214980813Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    upstream_open:
      value: false
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    upstreams:
      value:
      - /run/php/php8.2-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    vhost:
      value: /etc/nginx/sites-enabled/shop.test
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:15:49.214980813Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:15:49.214980813Z
    pool:
      value: php8.4-fpm.service/shop
      certainty: inferred
      at: 2026-12-26T07:15:48.373722148Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798269346
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    config:
      value: /etc/nginx/nginx.conf
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    unit:
      value: nginx.service
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.2-fpm-shop.sock
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
    version:
      value: 1.26.3
      certainty: verified
      at: 2026-12-26T07:15:48.883016609Z
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: 2026-12-26T07:15:49.331496213Z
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
  at: 2026-12-26T07:15:49.748329729Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269346,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.2-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: 2026-12-26T07:15:49.771762774Z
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
  at: 2026-12-26T07:15:50.137667589Z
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
  tool: php.list_pools
  changes: 0
  at: 2026-12-26T07:15:50.16671108Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269339}}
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
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: 2026-12-26T07:15:50.290645712Z
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798269339,"changed_at":1798269339}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: 2026-12-26T07:15:51.032143558Z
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
    since: 1798268449
  changes: 0
  at: 2026-12-26T07:15:51.276674952Z
  exit: 0
  stdout: |
    {"total":9,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":6,"at":1798269350}}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798268449
  changes: 0
  at: 2026-12-26T07:15:51.306397749Z
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.2-fpm-shop.sock","count":6,"first":1798269347,"at":1798269350}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: 2026-12-26T07:15:53.352536619Z
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":2.9,"requests":0,"busy":0.00,"on_cpu":0.00,"host_idle":0.78}
    {"worker_memory":6107136}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798268449
  changes: 0
  at: 2026-12-26T07:15:53.479449617Z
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
    since: 1798269346
  changes: 0
  at: 2026-12-26T07:15:53.796837146Z
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.2-fpm-shop.sock","count":6,"first":1798269347,"at":1798269350}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: 2026-12-26T07:15:53.892708565Z
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.2-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 0
  at: 2026-12-26T07:15:54.225246191Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269346,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.2-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: 2026-12-26T07:15:54.535825922Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269339}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.locate_upstream
  changes: 0
  at: 2026-12-26T07:15:54.754273079Z
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/shop.test","lines":[14],"written":"unix:/run/php/php8.2-fpm-shop.sock","shared_with":[],"generated":false}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.check_config
  changes: 0
  at: 2026-12-26T07:15:54.775467867Z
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
  at: 2026-12-26T07:15:55.062755546Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269346,"upstreams":["127.0.0.1:9001","/run/php/php8.2-fpm-shop.sock","/run/php/php8.4-fpm-odd.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.2-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: 2026-12-26T07:15:55.334637089Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269339}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.locate_upstream
  changes: 0
  at: 2026-12-26T07:15:55.554411826Z
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/shop.test","lines":[14],"written":"unix:/run/php/php8.2-fpm-shop.sock","shared_with":[],"generated":false}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.check_config
  changes: 0
  at: 2026-12-26T07:15:55.569184984Z
  exit: 0
  stdout: |
    {"rejected":""}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.save_upstream
  args:
    file: /etc/nginx/sites-available/shop.test
    id: be3140497d46
  changes: 0
  at: 2026-12-26T07:15:55.783306087Z
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/be3140497d46/nginx-shop.test"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.set_upstream
  args:
    file: /etc/nginx/sites-available/shop.test
    lines:
    - 14
    written: unix:/run/php/php8.2-fpm-shop.sock
  changes: 1
  at: 2026-12-26T07:15:56.0504275Z
  exit: 0
  stdout: |
    {"file":"/etc/nginx/sites-available/shop.test"}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.reload
  changes: 2
  at: 2026-12-26T07:15:57.212682204Z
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
  at: 2026-12-26T07:15:58.335326164Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269356,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T07:15:58.644208395Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269339}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 3
  at: 2026-12-26T07:15:59.356370632Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.108","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.082","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 3
  changes: 3
  at: 2026-12-26T07:16:02.38152458Z
  exit: 0
  stdout: |
    {"ended":1798269362}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: 2026-12-26T07:16:07.404524893Z
  exit: 0
  stdout: |
    {"ended":1798269367}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: 2026-12-26T07:16:08.459888199Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.106","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.098","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.098","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798269362
  changes: 3
  at: 2026-12-26T07:16:08.633517052Z
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
