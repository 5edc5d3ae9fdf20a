format: 1
fault:
  site: shop.test
  subject: xmlrpc.php
started_at: "2026-12-29T04:25:15.133640193Z"
run: fdb80adb5e1d
inventory:
- host: web1
  kind: copy
  key: /var/www/shop-backup
  name: /var/www/shop-backup
  adapter: wordpress-contents
  facts:
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:25:06.477989707Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T04:25:06.477989707Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:25:06.477989707Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T04:25:06.477989707Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T04:25:06.477989707Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:25:06.477989707Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:25:06.477989707Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T04:25:04.628053255Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:25:04.628053255Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:25:04.628053255Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:04.628053255Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:25:04.628053255Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T04:25:04.628053255Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T04:25:04.628053255Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:04.628053255Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    changed_at:
      value: 1798518295
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:25:04.072404782Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:25:04.072404782Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:25:04.072404782Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:25:04.072404782Z"
    hostname:
      value: eval-11767
      certainty: verified
      at: "2026-12-29T04:25:04.072404782Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:25:04.072404782Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:25:04.072404782Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:25:04.072404782Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:25:04.072404782Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:25:04.072404782Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:25:04.072404782Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:25:04.072404782Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:25:04.072404782Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:04.072404782Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:04.465853497Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:04.628053255Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:04.072404782Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:04.072404782Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:04.072404782Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T04:25:04.70144404Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:04.701378365Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:25:04.552629942Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:04.465853497Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T04:25:04.465853497Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T04:25:04.465853497Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T04:25:04.465853497Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:25:06.477989707Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:25:06.477989707Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:25:06.477989707Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:25:06.477989707Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:25:06.477989707Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:25:06.477989707Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:25:06.477989707Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:25:06.477989707Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:25:06.477989707Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:25:06.477989707Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:25:06.477989707Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:25:05.496351264Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:25:06.477989707Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T04:25:05.496351264Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798518295
      certainty: inferred
      at: "2026-12-29T04:25:04.701378365Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T04:25:04.701378365Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T04:25:04.701378365Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:25:04.701378365Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T04:25:04.701378365Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T04:25:04.701378365Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T04:25:04.701378365Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T04:25:04.701378365Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:25:15.412137252Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-11767","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518315}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:25:15.659712775Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T04:25:15.757207067Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":true,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T04:25:15.883097125Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: "2026-12-29T04:25:15.92292874Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518295}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:25:16.07958325Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798518295,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:25:17.208328163Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T04:25:18.912124813Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.30,"demand":2.51,"io_stall":0.01}
    {"memory":25322295296,"available":23842545664,"swapped":0}
    {"groups":{"name":"php-fpm8.4","role":"php","user":"shop","site":"shop.test","pid":90,"parent":"php-fpm8.4","nice":0,"astray":"","processes":5,"cpu":0.30,"demand":2.50,"memory":49868800,"io":0,"blocked":0.0,"oldest":22,"newest":8}}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":129789952,"io":0,"blocked":0.0,"oldest":23,"newest":23}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20586496,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":20471808,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":5,"cpu":0.30,"demand":2.50,"memory":49868800,"io":0,"serving":2.50}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":12681216}}
    {"pools":{"name":"shop","worker_memory":10469376}}
    {"pools":{"name":"blog","worker_memory":12566528}}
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
  at: "2026-12-29T04:25:19.60403802Z"
  exit: 0
  stdout: |
    {"tables":11}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517415
  changes: 0
  at: "2026-12-29T04:25:19.972446934Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.status
  changes: 0
  at: "2026-12-29T04:25:20.522002578Z"
  exit: 0
  stdout: |
    {"data":88539136}
    {"max_connections":151,"buffer_pool":134217728}
    {"holders":{"user":"shop","connections":5,"idle":5,"oldest":2}}
    {"holders":{"user":"unauthenticated user","connections":1,"idle":0,"oldest":0}}
    {"disk_reads":4,"reads":66}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.traffic
  args:
    since: 1798518195
  changes: 0
  at: "2026-12-29T04:25:20.758995037Z"
  exit: 0
  stdout: |
    {"total":24}
    {"kinds":{"kind":"login","name":"xmlrpc.php","count":22,"clients":1,"urls":1,"first":1798518307,"at":1798518318}}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798518300,"at":1798518300}}
    {"kinds":{"kind":"robot","name":"curl","count":2,"clients":1,"urls":2,"first":1798518300,"at":1798518300}}
    {"kinds":{"kind":"parameter","name":"password","count":1,"clients":1,"urls":1,"first":1798518300,"at":1798518300}}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T04:25:22.799844113Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T04:25:23.164352176Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":5,"queued":48},{"busy":5,"queued":50},{"busy":5,"queued":52},{"busy":5,"queued":53},{"busy":5,"queued":54},{"busy":5,"queued":56},{"busy":5,"queued":56},{"busy":5,"queued":56},{"busy":5,"queued":58},{"busy":5,"queued":59},{"busy":5,"queued":60},{"busy":5,"queued":60},{"busy":5,"queued":61},{"busy":5,"queued":62},{"busy":5,"queued":63},{"busy":5,"queued":63},{"busy":5,"queued":63},{"busy":5,"queued":64},{"busy":5,"queued":64},{"busy":5,"queued":66}]}
    {"seconds":3.8,"requests":10,"busy":5.00,"on_cpu":5.00,"host_idle":0.00}
    {"worker_memory":3979674}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798517415
  changes: 0
  at: "2026-12-29T04:25:23.5149368Z"
  exit: 0
  stdout: |
    {"limit_hits":{"count":1,"detail":"","first":1798518310,"at":1798518310,"around":[1798518309,1798518310,1798518311]}}
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T04:25:24.605753533Z"
  exit: 0
  stdout: |
    {"folders":{"name":"/var/www/shop/","workers":"5.0"}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:25:27.783295701Z"
  exit: 0
  stdout: |
    {"replies":{"status":0,"seconds":"8.003","bytes":0,"complete":false,"from_php":false,"timed_out":true,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":0}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.profile
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:25:29.204283889Z"
  exit: 0
  stdout: |
    {"parts":{"name":"hashes","seconds":0.352,"database":0.000,"queries":0,"hook":"loading"}}
    {"parts":{"name":"twentytwentyfive","seconds":0.002,"database":0.000,"queries":0,"hook":"loading"}}
    {"seconds":0.564,"core":0.169,"core_database":0.041}
    {"database":0.041,"queries":24,"files":409}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798518295
  changes: 0
  at: "2026-12-29T04:25:29.841903855Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517415
  changes: 0
  at: "2026-12-29T04:25:30.432173999Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T04:25:32.908512064Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"silent","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
