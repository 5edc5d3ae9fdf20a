format: 1
fault:
  site: shop.test
  unit: php8.4-fpm.service
  pool: oldclient
  file: /etc/php/8.4/fpm/pool.d/oldclient.conf
started_at: 2026-12-26T07:13:22.282350359Z
run: 1407728e83ed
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
      at: 2026-12-26T07:13:17.928059021Z
    port:
      value: 3306
      certainty: verified
      at: 2026-12-26T07:13:17.928059021Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.928059021Z
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: 2026-12-26T07:13:17.928059021Z
    unit:
      value: mariadb.service
      certainty: verified
      at: 2026-12-26T07:13:17.928059021Z
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: 2026-12-26T07:13:17.928059021Z
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.928059021Z
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    changed_at:
      value: 1798269190
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    version:
      value: '8.4'
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    cpus:
      value: 2
      certainty: verified
      at: 2026-12-26T07:13:17.545696872Z
    hostname:
      value: eval-32459
      certainty: verified
      at: 2026-12-26T07:13:17.545696872Z
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: 2026-12-26T07:13:17.545696872Z
    login:
      value: doctor
      certainty: verified
      at: 2026-12-26T07:13:17.545696872Z
    memory:
      value: 25273532416
      certainty: verified
      at: 2026-12-26T07:13:17.545696872Z
    os:
      value: debian
      certainty: verified
      at: 2026-12-26T07:13:17.545696872Z
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: 2026-12-26T07:13:17.545696872Z
  capabilities:
    access.root:
      value: false
      certainty: verified
      at: 2026-12-26T07:13:17.545696872Z
    access.sudo:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.545696872Z
    cache.redis:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:16.969536247Z
    db.mysql:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.928059021Z
    init.systemd:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.545696872Z
    php.fpm:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    privilege.config_write:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.545696872Z
    privilege.service_restart:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.545696872Z
    web.nginx:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:18.27351549Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    user:
      value: blog
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    user:
      value: odd
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    user:
      value: shop
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    listening:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    manager:
      value: dynamic
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    max_children:
      value: 5
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    user:
      value: www-data
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
  capabilities:
    php.own_user:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    listen:
      value: 127.0.0.1:6379
      certainty: verified
      at: 2026-12-26T07:13:16.969536247Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:16.969536247Z
    unit:
      value: redis-server.service
      certainty: verified
      at: 2026-12-26T07:13:16.969536247Z
    version:
      value: 8.0.2
      certainty: verified
      at: 2026-12-26T07:13:16.969536247Z
- host: web1
  kind: site
  key: blog.test
  name: blog.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: 2026-12-26T07:13:18.27351549Z
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    core:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T07:13:18.27351549Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    db_name:
      value: blog
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    owner:
      value: blog
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    path:
      value: /var/www/blog/public
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    table_prefix:
      value: b7x_
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    vhost:
      value: /etc/nginx/sites-enabled/blog.test
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:13:18.27351549Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:13:18.27351549Z
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
- host: web1
  kind: site
  key: odd.test
  name: odd.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: 2026-12-26T07:13:18.27351549Z
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T07:13:18.27351549Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    db_name:
      value: odd
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    owner:
      value: odd
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    vhost:
      value: /etc/nginx/sites-enabled/odd.test
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:13:18.27351549Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:13:18.27351549Z
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
- host: web1
  kind: site
  key: shop.test
  name: shop.test
  adapter: nginx
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    address:
      value: 127.0.0.1
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    aliases:
      value: []
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: 2026-12-26T07:13:18.27351549Z
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    core:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T07:13:18.27351549Z
    db_host:
      value: localhost
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    db_local:
      value: true
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    db_name:
      value: shop
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    db_port:
      value: 0
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    multisite:
      value: false
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    owner:
      value: shop
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    path:
      value: /var/www/shop
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    port:
      value: 80
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    scheme:
      value: http
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    served_by:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    table_prefix:
      value: wp_
      certainty: inferred
      at: 2026-12-26T07:13:18.27351549Z
    upstream_local:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    upstream_open:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    vhost:
      value: /etc/nginx/sites-enabled/shop.test
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    wordpress:
      value: 6.8.12
      certainty: verified
      at: 2026-12-26T07:13:18.27351549Z
  capabilities:
    web.access_log:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
  links:
    database:
      value: local
      certainty: verified
      at: 2026-12-26T07:13:18.27351549Z
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: 2026-12-26T07:13:18.291049083Z
    webserver:
      value: nginx
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798269189
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    config:
      value: /etc/nginx/nginx.conf
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    running:
      value: true
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    unit:
      value: nginx.service
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
    version:
      value: 1.26.3
      certainty: verified
      at: 2026-12-26T07:13:17.937389911Z
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: 2026-12-26T07:13:22.365883196Z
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
  at: 2026-12-26T07:13:22.813109558Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269189,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
    {"vhosts":{"domain":"blog.test","aliases":[],"root":"/var/www/blog/public","file":"/etc/nginx/sites-enabled/blog.test","owner":"blog","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log"}}
    {"vhosts":{"domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","file":"/etc/nginx/sites-enabled/odd.test","owner":"odd","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log"}}
    {"vhosts":{"domain":"shop.test","aliases":[],"root":"/var/www/shop","file":"/etc/nginx/sites-enabled/shop.test","owner":"shop","wordpress":true,"hidden":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: 2026-12-26T07:13:22.846241355Z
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
  at: 2026-12-26T07:13:23.206131657Z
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
  at: 2026-12-26T07:13:23.234967636Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798269201}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"oldclient","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","user":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","listening":false,"manager":"ondemand","max_children":5}}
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
  at: 2026-12-26T07:13:23.369653259Z
  exit: 0
  stdout: |
    {"running":false,"state":"failed","result":"exit-code","status":78,"boot":"enabled","restarts":8,"started_at":1798269190,"changed_at":1798269201}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798268302
  changes: 0
  at: 2026-12-26T07:13:23.468445824Z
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
  at: 2026-12-26T07:13:24.1269604Z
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
    since: 1798268302
  changes: 0
  at: 2026-12-26T07:13:24.352799362Z
  exit: 0
  stdout: |
    {"total":8,"unattributed":0,"served_at":0}
    {"errors":{"status":502,"count":6,"at":1798269203}}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798268302
  changes: 0
  at: 2026-12-26T07:13:24.381187213Z
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock","count":6,"first":1798269201,"at":1798269203}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798269189
  changes: 0
  at: 2026-12-26T07:13:24.825297149Z
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock","count":6,"first":1798269201,"at":1798269203}}
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: 2026-12-26T07:13:24.849665251Z
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: 2026-12-26T07:13:25.101359261Z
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
  at: 2026-12-26T07:13:25.480813087Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269189,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T07:13:25.789526697Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798269201}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"oldclient","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","user":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","listening":false,"manager":"ondemand","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: 2026-12-26T07:13:26.180062776Z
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
  at: 2026-12-26T07:13:26.476195986Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269189,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T07:13:26.786867762Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798269201}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"oldclient","file":"/etc/php/8.4/fpm/pool.d/oldclient.conf","user":"oldclient","listen":"/run/php/php8.4-fpm-oldclient.sock","listening":false,"manager":"ondemand","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"installed":true}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: 2026-12-26T07:13:27.275572148Z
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
    id: 1407728e83ed
  changes: 0
  at: 2026-12-26T07:13:27.446832037Z
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/1407728e83ed/php8.4-fpm.service-oldclient.conf"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.disable_file
  args:
    file: /etc/php/8.4/fpm/pool.d/oldclient.conf
  changes: 1
  at: 2026-12-26T07:13:27.579154534Z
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
  at: 2026-12-26T07:13:28.100726399Z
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
  at: 2026-12-26T07:13:29.319748863Z
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798269189,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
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
  at: 2026-12-26T07:13:29.632680283Z
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798269208}}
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
  changes: 3
  at: 2026-12-26T07:13:31.678634389Z
  exit: 0
  stdout: |
    {"ended":1798269211}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 3
  at: 2026-12-26T07:13:31.731564048Z
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798269208,"changed_at":1798269208}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 3
  at: 2026-12-26T07:13:33.515113948Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"1.126","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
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
  at: 2026-12-26T07:13:36.540763096Z
  exit: 0
  stdout: |
    {"ended":1798269216}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: 2026-12-26T07:13:41.566326645Z
  exit: 0
  stdout: |
    {"ended":1798269221}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: 2026-12-26T07:13:42.687875751Z
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.130","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.130","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
    {"replies":{"status":200,"seconds":"0.100","bytes":49751,"complete":true,"from_php":true,"timed_out":false}}
- target:
    host: web1
    kind: site
    key: shop.test
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798269216
  changes: 3
  at: 2026-12-26T07:13:42.841078156Z
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
