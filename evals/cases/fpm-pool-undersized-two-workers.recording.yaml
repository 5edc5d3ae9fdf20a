format: 1
fault:
  site: shop.test
  pool: shop
started_at: 2026-12-26T04:30:13.915358738Z
run: a0aa81010ff9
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
      at: 2026-12-26T04:30:09.757576304Z
    port:
      value: 3306
      certainty: verified
      at: 2026-12-26T04:30:09.757576304Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.757576304Z
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: 2026-12-26T04:30:09.757576304Z
    unit:
      value: mariadb.service
      certainty: verified
      at: 2026-12-26T04:30:09.757576304Z
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: 2026-12-26T04:30:09.757576304Z
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.757576304Z
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    changed_at:
      value: 1798259405
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    version:
      value: '8.4'
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    cpus:
      value: 2
      certainty: verified
      at: 2026-12-26T04:30:09.552370055Z
    hostname:
      value: eval-30920
      certainty: verified
      at: 2026-12-26T04:30:09.552370055Z
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: 2026-12-26T04:30:09.552370055Z
    login:
      value: doctor
      certainty: verified
      at: 2026-12-26T04:30:09.552370055Z
    memory:
      value: 25273536512
      certainty: verified
      at: 2026-12-26T04:30:09.552370055Z
    os:
      value: debian
      certainty: verified
      at: 2026-12-26T04:30:09.552370055Z
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: 2026-12-26T04:30:09.552370055Z
  capabilities:
    access.root:
      value: false
      certainty: verified
      at: 2026-12-26T04:30:09.552370055Z
    access.sudo:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.552370055Z
    cache.redis:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.239489894Z
    db.mysql:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.757576304Z
    init.systemd:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.552370055Z
    php.fpm:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    privilege.config_write:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.552370055Z
    privilege.service_restart:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.552370055Z
    web.nginx:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.984411236Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    user:
      value: blog
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    user:
      value: odd
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    user:
      value: shop
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    user:
      value: www-data
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    listen:
      value: 127.0.0.1:6379
      certainty: verified
      at: 2026-12-26T04:30:09.239489894Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.239489894Z
    unit:
      value: redis-server.service
      certainty: verified
      at: 2026-12-26T04:30:09.239489894Z
    version:
      value: 8.0.2
      certainty: verified
      at: 2026-12-26T04:30:09.239489894Z
- host: web1
  kind: site
  key: blog.test
  name: blog.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: 2026-12-26T04:30:09.984411236Z
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    core:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T04:30:09.984411236Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    db_name:
      value: blog
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    owner:
      value: blog
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    path:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    table_prefix:
      value: b7x_
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    vhost:
      value: /etc/nginx/sites-enabled/blog.test
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T04:30:09.984411236Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T04:30:09.984411236Z
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
- host: web1
  kind: site
  key: odd.test
  name: odd.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: 2026-12-26T04:30:09.984411236Z
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T04:30:09.984411236Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    db_name:
      value: odd
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    owner:
      value: odd
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    vhost:
      value: /etc/nginx/sites-enabled/odd.test
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T04:30:09.984411236Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T04:30:09.984411236Z
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
- host: web1
  kind: site
  key: shop.test
  name: shop.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: 2026-12-26T04:30:09.984411236Z
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    core:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T04:30:09.984411236Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    db_name:
      value: shop
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    owner:
      value: shop
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    path:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T04:30:09.984411236Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    vhost:
      value: /etc/nginx/sites-enabled/shop.test
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T04:30:09.984411236Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T04:30:09.984411236Z
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: 2026-12-26T04:30:09.960778428Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798259405
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    config:
      value: /etc/nginx/nginx.conf
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    unit:
      value: nginx.service
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
    version:
      value: 1.26.3
      certainty: verified
      at: 2026-12-26T04:30:09.775647216Z
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: 2026-12-26T04:30:13.976642623Z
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
  at: 2026-12-26T04:30:14.160510073Z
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
  at: 2026-12-26T04:30:14.1785332Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798259405,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T04:30:14.358864037Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798259410}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","manager":"dynamic","max_children":2}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_installs
  changes: 0
  at: 2026-12-26T04:30:14.369206982Z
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
  at: 2026-12-26T04:30:14.437725247Z
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798259410,"changed_at":1798259410}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: 2026-12-26T04:30:16.620752121Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.778452","bytes":49751,"complete":true,"wordpress_redirect":false,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.731523","bytes":49751,"complete":true,"wordpress_redirect":false,"timed_out":false}}
    {"replies":{"status":502,"seconds":"0.000496","bytes":150,"complete":true,"wordpress_redirect":false,"timed_out":false}}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.replies
  args:
    since: 1798258513
  changes: 0
  at: 2026-12-26T04:30:16.738731135Z
  exit: 0
  stdout: |
    {"total":109,"unattributed":0}
    {"errors":{"status":502,"count":28,"at":1798259416}}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798258513
  changes: 0
  at: 2026-12-26T04:30:16.749183024Z
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":28,"first":1798259412,"at":1798259416}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: 2026-12-26T04:30:17.200378072Z
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":7},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":7},{"busy":2,"queued":8},{"busy":2,"queued":7},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9}]}
    {"seconds":2.7,"requests":34,"busy":2.00,"on_cpu":0.10,"host_idle":0.82}
    {"worker_memory":4063232}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798258513
  changes: 0
  at: 2026-12-26T04:30:17.268933301Z
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"first":1798259411,"at":1798259411}}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: 2026-12-26T04:30:17.309173389Z
  exit: 0
  stdout: |
    {"available":"24121588 KiB"}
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
  at: 2026-12-26T04:30:17.413489635Z
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.traffic
  args:
    since: 1798258513
  changes: 0
  at: 2026-12-26T04:30:17.418016437Z
  exit: 0
  stdout: |
    {"total":120,"neighbours":0,"not_found":1,"login":0,"xmlrpc":0,"ajax":0,"robots":0,"busiest_client":0}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: 2026-12-26T04:30:19.749594357Z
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
  at: 2026-12-26T04:30:19.803314291Z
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
  at: 2026-12-26T04:30:19.956799773Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798259405,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T04:30:20.086914987Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798259410}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","manager":"dynamic","max_children":2}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: 2026-12-26T04:30:20.24593253Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: 2026-12-26T04:30:20.285770007Z
  exit: 0
  stdout: |
    {"available":"24109612 KiB"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.locate_limit
  changes: 0
  at: 2026-12-26T04:30:20.352395669Z
  exit: 0
  stdout: |
    {"file":"/etc/php/8.4/fpm/pool.d/shop.conf","line":10,"workers":2,"generated":false}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: 2026-12-26T04:30:20.467112668Z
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
  at: 2026-12-26T04:30:23.078036355Z
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":7},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9}]}
    {"seconds":2.7,"requests":34,"busy":2.00,"on_cpu":0.00,"host_idle":0.88}
    {"worker_memory":4063232}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: 2026-12-26T04:30:23.146894772Z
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
  at: 2026-12-26T04:30:23.328475522Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798259405,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T04:30:23.456257528Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798259410}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","manager":"dynamic","max_children":2}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: 2026-12-26T04:30:23.603330881Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: 2026-12-26T04:30:23.643755224Z
  exit: 0
  stdout: |
    {"available":"24098084 KiB"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.locate_limit
  changes: 0
  at: 2026-12-26T04:30:23.708476525Z
  exit: 0
  stdout: |
    {"file":"/etc/php/8.4/fpm/pool.d/shop.conf","line":10,"workers":2,"generated":false}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: 2026-12-26T04:30:23.791276916Z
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
  at: 2026-12-26T04:30:26.425130698Z
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":7},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":7},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8}]}
    {"seconds":2.7,"requests":36,"busy":2.00,"on_cpu":0.00,"host_idle":0.88}
    {"worker_memory":4063232}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.save_file
  args:
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    id: a0aa81010ff9
  changes: 0
  at: 2026-12-26T04:30:26.506472848Z
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/a0aa81010ff9/php8.4-fpm.service-shop.conf"}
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
  at: 2026-12-26T04:30:26.568621808Z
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
  at: 2026-12-26T04:30:28.733003368Z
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
  at: 2026-12-26T04:30:29.041452867Z
  exit: 0
  stdout: |
    {"hostname":"eval-30920","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","root":false,"sudo":true,"systemd":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 3
  at: 2026-12-26T04:30:29.210764353Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798259405,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T04:30:29.358364337Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798259426}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","manager":"dynamic","max_children":6}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 3
  at: 2026-12-26T04:30:29.497916617Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 3
  at: 2026-12-26T04:30:30.160526197Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.150946","bytes":49751,"complete":true,"wordpress_redirect":false,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.052476","bytes":49751,"complete":true,"wordpress_redirect":false,"timed_out":false}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 3
  changes: 3
  at: 2026-12-26T04:30:33.177638072Z
  exit: 0
  stdout: |
    {"ended":1798259433}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: 2026-12-26T04:30:38.197136694Z
  exit: 0
  stdout: |
    {"ended":1798259438}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: 2026-12-26T04:30:39.027886587Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.049734","bytes":49751,"complete":true,"wordpress_redirect":false,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.048583","bytes":49751,"complete":true,"wordpress_redirect":false,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.055086","bytes":49751,"complete":true,"wordpress_redirect":false,"timed_out":false}}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798259433
  changes: 3
  at: 2026-12-26T04:30:39.129040151Z
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 3
  at: 2026-12-26T04:30:41.929596724Z
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0}]}
    {"seconds":2.7,"requests":49,"busy":2.80,"on_cpu":0.15,"host_idle":0.87}
    {"worker_memory":3196928}
