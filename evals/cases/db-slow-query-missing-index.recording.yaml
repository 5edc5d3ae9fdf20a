format: 1
fault:
  site: shop.test
  pool: shop
  table: wp_postmeta
  column: meta_key
started_at: 2026-12-26T07:11:00.352421954Z
run: 05492facac25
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
      at: 2026-12-26T07:10:54.21370705Z
    port:
      value: 3306
      certainty: verified
      at: 2026-12-26T07:10:54.21370705Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.21370705Z
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: 2026-12-26T07:10:54.21370705Z
    unit:
      value: mariadb.service
      certainty: verified
      at: 2026-12-26T07:10:54.21370705Z
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: 2026-12-26T07:10:54.21370705Z
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.21370705Z
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    changed_at:
      value: 1798269045
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    version:
      value: '8.4'
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    cpus:
      value: 2
      certainty: verified
      at: 2026-12-26T07:10:53.765582974Z
    hostname:
      value: eval-32459
      certainty: verified
      at: 2026-12-26T07:10:53.765582974Z
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: 2026-12-26T07:10:53.765582974Z
    login:
      value: doctor
      certainty: verified
      at: 2026-12-26T07:10:53.765582974Z
    memory:
      value: 25273532416
      certainty: verified
      at: 2026-12-26T07:10:53.765582974Z
    os:
      value: debian
      certainty: verified
      at: 2026-12-26T07:10:53.765582974Z
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: 2026-12-26T07:10:53.765582974Z
  capabilities:
    access.root:
      value: false
      certainty: verified
      at: 2026-12-26T07:10:53.765582974Z
    access.sudo:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:53.765582974Z
    cache.redis:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:53.16205039Z
    db.mysql:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.21370705Z
    init.systemd:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:53.765582974Z
    php.fpm:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    privilege.config_write:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:53.765582974Z
    privilege.service_restart:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:53.765582974Z
    web.nginx:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.546645687Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    user:
      value: blog
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    user:
      value: odd
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    user:
      value: shop
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    user:
      value: www-data
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    listen:
      value: 127.0.0.1:6379
      certainty: verified
      at: 2026-12-26T07:10:53.16205039Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:53.16205039Z
    unit:
      value: redis-server.service
      certainty: verified
      at: 2026-12-26T07:10:53.16205039Z
    version:
      value: 8.0.2
      certainty: verified
      at: 2026-12-26T07:10:53.16205039Z
- host: web1
  kind: site
  key: blog.test
  name: blog.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: 2026-12-26T07:10:54.546645687Z
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    core:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T07:10:54.546645687Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    db_name:
      value: blog
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    owner:
      value: blog
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    path:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    table_prefix:
      value: b7x_
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    vhost:
      value: /etc/nginx/sites-enabled/blog.test
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:10:54.546645687Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:10:54.546645687Z
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
- host: web1
  kind: site
  key: odd.test
  name: odd.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: 2026-12-26T07:10:54.546645687Z
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T07:10:54.546645687Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    db_name:
      value: odd
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    owner:
      value: odd
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    vhost:
      value: /etc/nginx/sites-enabled/odd.test
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:10:54.546645687Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:10:54.546645687Z
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
- host: web1
  kind: site
  key: shop.test
  name: shop.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: 2026-12-26T07:10:54.546645687Z
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    core:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T07:10:54.546645687Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    db_name:
      value: shop
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    owner:
      value: shop
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    path:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T07:10:54.546645687Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    vhost:
      value: /etc/nginx/sites-enabled/shop.test
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:10:54.546645687Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:10:54.546645687Z
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: 2026-12-26T07:10:54.526390614Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798269045
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    config:
      value: /etc/nginx/nginx.conf
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    unit:
      value: nginx.service
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
    version:
      value: 1.26.3
      certainty: verified
      at: 2026-12-26T07:10:54.196623799Z
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: 2026-12-26T07:11:00.459414982Z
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
  at: 2026-12-26T07:11:01.06534328Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269045,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T07:11:01.332868875Z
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
  at: 2026-12-26T07:11:01.434941128Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269055}}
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
  tool: wp.list_installs
  changes: 0
  at: 2026-12-26T07:11:01.659235384Z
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
  at: 2026-12-26T07:11:01.855298659Z
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798269055,"changed_at":1798269055}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: 2026-12-26T07:11:02.573791834Z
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
    since: 1798268160
  changes: 0
  at: 2026-12-26T07:11:02.806934146Z
  exit: 0
  stdout: |
    {"total":112,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":106,"at":1798269062}}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798268160
  changes: 0
  at: 2026-12-26T07:11:02.887166746Z
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":107,"first":1798269056,"at":1798269062}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: 2026-12-26T07:11:05.057696144Z
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9},{"busy":5,"queued":9}]}
    {"seconds":3.1,"requests":8,"busy":5.00,"on_cpu":0.00,"host_idle":0.46}
    {"worker_memory":3974758}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798268160
  changes: 0
  at: 2026-12-26T07:11:05.240246091Z
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"first":1798269060,"at":1798269060}}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: 2026-12-26T07:11:05.50541603Z
  exit: 0
  stdout: |
    {"available":"24085352 KiB"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.traffic
  args:
    since: 1798268160
  changes: 0
  at: 2026-12-26T07:11:05.943448906Z
  exit: 0
  stdout: |
    {"total":167,"neighbours":0,"not_found":1,"login":0,"xmlrpc":0,"ajax":0,"robots":0,"busiest_client":0}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798269045
  changes: 0
  at: 2026-12-26T07:11:06.068771453Z
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":162,"first":1798269056,"at":1798269065}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: 2026-12-26T07:11:06.185243246Z
  exit: 0
  stdout: |
    {"failures":{"reason":"silent","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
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
  at: 2026-12-26T07:11:06.909045231Z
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
  at: 2026-12-26T07:11:16.86574609Z
  exit: 0
  stdout: |
    {"oldest_transaction":43,"oldest_transaction_age":6}
    {"samples":10,"running":4.90}
    {"queries":{"shape":"SELECT post_id FROM wp_postmeta WHERE meta_key = ? AND meta_value <> ?","running":4.90,"sightings":49,"sessions":12,"table":"wp_postmeta","examined":597840,"access":"ALL"}}
    {"scanned_for":"wp_postmeta.meta_key"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 0
  at: 2026-12-26T07:11:17.345077335Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269045,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T07:11:17.749501049Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269055}}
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
  tool: db.list_servers
  changes: 0
  at: 2026-12-26T07:11:18.842170366Z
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
  at: 2026-12-26T07:11:19.193248904Z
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
  changes: 0
  at: 2026-12-26T07:11:19.72724006Z
  exit: 0
  stdout: |
    {"missing":{"table":"wp_postmeta","index":"meta_key","column":"meta_key","columns":"meta_key(191)","name_taken":false,"engine":"InnoDB","bytes":41500672}}
    {"tables":1}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: wp.database_settings
  changes: 0
  at: 2026-12-26T07:11:19.825885448Z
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
  at: 2026-12-26T07:11:19.966252317Z
  exit: 0
  stdout: |
    {"data":81223188480,"temporary":2527354880}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 0
  at: 2026-12-26T07:11:20.389846184Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269045,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T07:11:20.764888907Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269055}}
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
  tool: db.list_servers
  changes: 0
  at: 2026-12-26T07:11:21.847949174Z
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
  at: 2026-12-26T07:11:22.196690356Z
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
  at: 2026-12-26T07:11:22.74789189Z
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
  at: 2026-12-26T07:11:23.085842173Z
  exit: 0
  stdout: |
    {"data":81223163904,"temporary":2527354880}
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
  at: 2026-12-26T07:11:23.14404196Z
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
    id: 05492facac25
  changes: 0
  at: 2026-12-26T07:11:24.060697844Z
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/05492facac25/shop.wp_postmeta.sql"}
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
  at: 2026-12-26T07:11:54.945859409Z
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
  at: 2026-12-26T07:11:55.343820679Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269045,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T07:11:55.681077116Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269055}}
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
  tool: db.list_servers
  changes: 2
  at: 2026-12-26T07:11:56.09638299Z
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
  at: 2026-12-26T07:11:56.400096029Z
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
  at: 2026-12-26T07:11:56.633009716Z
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
  at: 2026-12-26T07:11:57.412952507Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.126","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.123","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 3
  changes: 2
  at: 2026-12-26T07:12:00.440125022Z
  exit: 0
  stdout: |
    {"ended":1798269120}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 2
  at: 2026-12-26T07:12:05.466466622Z
  exit: 0
  stdout: |
    {"ended":1798269125}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 2
  at: 2026-12-26T07:12:06.544431302Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.117","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.107","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.104","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798269120
  changes: 2
  at: 2026-12-26T07:12:06.740490417Z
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
  at: 2026-12-26T07:12:09.784086686Z
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":1},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":2.9,"requests":1,"busy":0.05,"on_cpu":0.10,"host_idle":0.80}
    {"worker_memory":2718379}
