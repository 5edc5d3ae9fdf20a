format: 1
fault:
  site: shop.test
  pool: shop
started_at: 2026-12-26T07:15:02.174044989Z
run: 92006123f8dd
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
      at: 2026-12-26T07:14:57.15719749Z
    port:
      value: 3306
      certainty: verified
      at: 2026-12-26T07:14:57.15719749Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.15719749Z
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: 2026-12-26T07:14:57.15719749Z
    unit:
      value: mariadb.service
      certainty: verified
      at: 2026-12-26T07:14:57.15719749Z
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: 2026-12-26T07:14:57.15719749Z
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.15719749Z
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    changed_at:
      value: 1798269287
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    version:
      value: '8.4'
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    cpus:
      value: 2
      certainty: verified
      at: 2026-12-26T07:14:56.693845052Z
    hostname:
      value: eval-32459
      certainty: verified
      at: 2026-12-26T07:14:56.693845052Z
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: 2026-12-26T07:14:56.693845052Z
    login:
      value: doctor
      certainty: verified
      at: 2026-12-26T07:14:56.693845052Z
    memory:
      value: 25273532416
      certainty: verified
      at: 2026-12-26T07:14:56.693845052Z
    os:
      value: debian
      certainty: verified
      at: 2026-12-26T07:14:56.693845052Z
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: 2026-12-26T07:14:56.693845052Z
  capabilities:
    access.root:
      value: false
      certainty: verified
      at: 2026-12-26T07:14:56.693845052Z
    access.sudo:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:56.693845052Z
    cache.redis:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:55.947729193Z
    db.mysql:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.15719749Z
    init.systemd:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:56.693845052Z
    php.fpm:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    privilege.config_write:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:56.693845052Z
    privilege.service_restart:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:56.693845052Z
    web.nginx:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.564221248Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    user:
      value: blog
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    user:
      value: odd
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    user:
      value: shop
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    user:
      value: www-data
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    listen:
      value: 127.0.0.1:6379
      certainty: verified
      at: 2026-12-26T07:14:55.947729193Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:55.947729193Z
    unit:
      value: redis-server.service
      certainty: verified
      at: 2026-12-26T07:14:55.947729193Z
    version:
      value: 8.0.2
      certainty: verified
      at: 2026-12-26T07:14:55.947729193Z
- host: web1
  kind: site
  key: blog.test
  name: blog.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: 2026-12-26T07:14:57.564221248Z
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    core:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T07:14:57.564221248Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    db_name:
      value: blog
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    owner:
      value: blog
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    path:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    table_prefix:
      value: b7x_
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    vhost:
      value: /etc/nginx/sites-enabled/blog.test
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:14:57.564221248Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:14:57.564221248Z
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
- host: web1
  kind: site
  key: odd.test
  name: odd.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: 2026-12-26T07:14:57.564221248Z
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T07:14:57.564221248Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    db_name:
      value: odd
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    owner:
      value: odd
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    vhost:
      value: /etc/nginx/sites-enabled/odd.test
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:14:57.564221248Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:14:57.564221248Z
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
- host: web1
  kind: site
  key: shop.test
  name: shop.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: 2026-12-26T07:14:57.564221248Z
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    core:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T07:14:57.564221248Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    db_name:
      value: shop
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    owner:
      value: shop
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    path:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T07:14:57.564221248Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    vhost:
      value: /etc/nginx/sites-enabled/shop.test
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:14:57.564221248Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:14:57.564221248Z
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: 2026-12-26T07:14:57.583276106Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798269287
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    config:
      value: /etc/nginx/nginx.conf
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    unit:
      value: nginx.service
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
    version:
      value: 1.26.3
      certainty: verified
      at: 2026-12-26T07:14:57.132691964Z
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: 2026-12-26T07:15:02.267380202Z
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
  at: 2026-12-26T07:15:02.709157609Z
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
  at: 2026-12-26T07:15:02.758228696Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269287,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_installs
  changes: 0
  at: 2026-12-26T07:15:03.118570115Z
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
  at: 2026-12-26T07:15:03.151951201Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269298}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":2}}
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
  at: 2026-12-26T07:15:03.294490775Z
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798269298,"changed_at":1798269298}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: 2026-12-26T07:15:05.678427658Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.845","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.815","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":502,"seconds":"0.001","bytes":150,"complete":true,"from_php":false,"timed_out":false}}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.replies
  args:
    since: 1798268402
  changes: 0
  at: 2026-12-26T07:15:05.916137023Z
  exit: 0
  stdout: |
    {"total":116,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":32,"at":1798269305}}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798268402
  changes: 0
  at: 2026-12-26T07:15:05.937819322Z
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":32,"first":1798269300,"at":1798269305}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: 2026-12-26T07:15:06.356542761Z
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8}]}
    {"seconds":3.0,"requests":39,"busy":2.00,"on_cpu":0.10,"host_idle":0.71}
    {"worker_memory":6465536}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798268402
  changes: 0
  at: 2026-12-26T07:15:06.476675352Z
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"first":1798269300,"at":1798269300}}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.memory
  changes: 0
  at: 2026-12-26T07:15:06.59819661Z
  exit: 0
  stdout: |
    {"available":"24113612 KiB"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798269287
  changes: 0
  at: 2026-12-26T07:15:07.100314797Z
  exit: 0
  stdout: |
    {"failures":{"reason":"queue-full","socket":"/run/php/php8.4-fpm-shop.sock","count":39,"first":1798269300,"at":1798269307}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.traffic
  args:
    since: 1798268402
  changes: 0
  at: 2026-12-26T07:15:07.144828766Z
  exit: 0
  stdout: |
    {"total":136,"neighbours":0,"not_found":1,"login":0,"xmlrpc":0,"ajax":0,"robots":0,"busiest_client":0}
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
  at: 2026-12-26T07:15:07.207633507Z
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: 2026-12-26T07:15:07.339368246Z
  exit: 0
  stdout: |
    {"failures":{"reason":"silent","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: 2026-12-26T07:15:10.121189719Z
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
  at: 2026-12-26T07:15:10.225729106Z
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
  at: 2026-12-26T07:15:10.549618844Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269287,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T07:15:10.832555548Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269298}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":2}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: 2026-12-26T07:15:11.237243399Z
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
  at: 2026-12-26T07:15:11.298426917Z
  exit: 0
  stdout: |
    {"available":"24107612 KiB"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.locate_limit
  changes: 0
  at: 2026-12-26T07:15:11.491775225Z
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
  at: 2026-12-26T07:15:11.72818554Z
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
  at: 2026-12-26T07:15:14.503671731Z
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":7},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9}]}
    {"seconds":3.0,"requests":37,"busy":2.00,"on_cpu":0.25,"host_idle":0.79}
    {"worker_memory":6477824}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: 2026-12-26T07:15:14.612628301Z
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
  at: 2026-12-26T07:15:14.947360748Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269287,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T07:15:15.259181383Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269298}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":2}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: 2026-12-26T07:15:15.662893584Z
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
  at: 2026-12-26T07:15:15.730442691Z
  exit: 0
  stdout: |
    {"available":"24107708 KiB"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.locate_limit
  changes: 0
  at: 2026-12-26T07:15:15.863883826Z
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
  at: 2026-12-26T07:15:16.084006672Z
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
  at: 2026-12-26T07:15:18.889740299Z
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":7},{"busy":2,"queued":8},{"busy":2,"queued":8},{"busy":2,"queued":7},{"busy":2,"queued":7},{"busy":2,"queued":8},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9},{"busy":2,"queued":9}]}
    {"seconds":2.9,"requests":38,"busy":2.00,"on_cpu":0.10,"host_idle":0.80}
    {"worker_memory":6477824}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.save_file
  args:
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    id: 92006123f8dd
  changes: 0
  at: 2026-12-26T07:15:19.071210958Z
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/92006123f8dd/php8.4-fpm.service-shop.conf"}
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
  at: 2026-12-26T07:15:19.213004199Z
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
  at: 2026-12-26T07:15:21.570372082Z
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
  at: 2026-12-26T07:15:22.07985917Z
  exit: 0
  stdout: |
    {"hostname":"eval-32459","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","root":false,"sudo":true,"systemd":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_vhosts
  changes: 3
  at: 2026-12-26T07:15:22.475764696Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269287,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T07:15:22.773659355Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269319}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":6}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 3
  at: 2026-12-26T07:15:23.183433581Z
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
  at: 2026-12-26T07:15:24.036716837Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.152","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.136","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 3
  changes: 3
  at: 2026-12-26T07:15:27.064868233Z
  exit: 0
  stdout: |
    {"ended":1798269327}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: 2026-12-26T07:15:32.089694286Z
  exit: 0
  stdout: |
    {"ended":1798269332}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: 2026-12-26T07:15:33.215390842Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.099","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.138","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.113","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798269327
  changes: 3
  at: 2026-12-26T07:15:33.39361791Z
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
  at: 2026-12-26T07:15:36.529410997Z
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":3,"queued":0},{"busy":2,"queued":0}]}
    {"seconds":2.9,"requests":52,"busy":2.80,"on_cpu":0.20,"host_idle":0.80}
    {"worker_memory":3054797}
