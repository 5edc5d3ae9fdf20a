format: 1
fault:
  site: shop.test
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "true"
  db.mysql of host web1: "true"
  fpm php8.4-fpm.service: there
  host web1: there
  host.lost on shop.test: fired for web1
  init.systemd of host web1: "true"
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site odd.test: "true"
  php.fpm of site shop.test: "true"
  pool blog: there
  pool odd: there
  pool shop: there
  pool www: there
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis redis-server: there
  site blog.test: there
  site odd.test: there
  site shop.test: there
  the calls of host.describe: "3"
  the calls of http.view: "1"
  the database of site blog.test: local (verified)
  the database of site odd.test: local (verified)
  the database of site shop.test: local (verified)
  the fpm of pool blog: php8.4-fpm.service (verified)
  the fpm of pool odd: php8.4-fpm.service (verified)
  the fpm of pool shop: php8.4-fpm.service (verified)
  the fpm of pool www: php8.4-fpm.service (verified)
  the pool of site blog.test: php8.4-fpm.service/blog (verified)
  the pool of site odd.test: php8.4-fpm.service/odd (verified)
  the pool of site shop.test: php8.4-fpm.service/shop (verified)
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  web.access_log of site blog.test: "true"
  web.access_log of site odd.test: "true"
  web.access_log of site shop.test: "true"
  web.apache of host web1: "false"
  web.nginx of host web1: "true"
  web.supported of site blog.test: "true"
  web.supported of site odd.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver nginx: "true"
  webserver nginx: there
  wordpress.wp_cli of host web1: "true"
started_at: "2026-12-27T11:46:58.425022376Z"
run: cf30fd029f9d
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
      at: "2026-12-27T11:46:57.647683383Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-27T11:46:57.647683383Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-27T11:46:57.647683383Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-27T11:46:57.647683383Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-27T11:46:57.647683383Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-27T11:46:57.647683383Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-27T11:46:57.647683383Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-27T11:46:53.944416084Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-27T11:46:53.944416084Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-27T11:46:53.944416084Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:53.944416084Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-27T11:46:53.944416084Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-27T11:46:53.944416084Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-27T11:46:53.944416084Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:53.944416084Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    changed_at:
      value: 1798372001
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-27T11:46:52.955691593Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-27T11:46:52.955691593Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-27T11:46:52.955691593Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-27T11:46:52.955691593Z"
    hostname:
      value: eval-11024
      certainty: verified
      at: "2026-12-27T11:46:52.955691593Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-27T11:46:52.955691593Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-27T11:46:52.955691593Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-27T11:46:52.955691593Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-27T11:46:52.955691593Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-27T11:46:52.955691593Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-27T11:46:52.955691593Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:52.955691593Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:52.955691593Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:52.955691593Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:53.916332157Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:53.944416084Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:52.955691593Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:52.955691593Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:52.955691593Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:54.096255259Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:54.096056842Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:46:53.86887657Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:53.916332157Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-27T11:46:53.916332157Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-27T11:46:53.916332157Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-27T11:46:53.916332157Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-27T11:46:57.647683383Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-27T11:46:57.647683383Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-27T11:46:57.647683383Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-27T11:46:57.647683383Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-27T11:46:57.647683383Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-27T11:46:57.647683383Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-27T11:46:57.647683383Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-27T11:46:57.647683383Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-27T11:46:55.085713175Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-27T11:46:57.647683383Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-27T11:46:55.085713175Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798372001
      certainty: inferred
      at: "2026-12-27T11:46:54.096056842Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-27T11:46:54.096056842Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-27T11:46:54.096056842Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-27T11:46:54.096056842Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-27T11:46:54.096056842Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-27T11:46:54.096056842Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-27T11:46:54.096056842Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-27T11:46:54.096056842Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-27T11:46:58.462532458Z"
  error:
    kind: unreachable
    message: 10.213.2.2:22 refused the connection. Check the port, and that sshd is running there.
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-27T11:46:59.486554687Z"
  error:
    kind: unreachable
    message: 10.213.2.2:22 refused the connection. Check the port, and that sshd is running there.
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-27T11:47:01.502986084Z"
  error:
    kind: unreachable
    message: 10.213.2.2:22 refused the connection. Check the port, and that sshd is running there.
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-27T11:47:01.804249017Z"
  exit: 0
  stdout: "{\"resolves\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":200,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"link\"]}],\"is_host\":true,\"origin\":[]}"
