format: 1
fault:
  site: shop.test
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  backup.lacks-tables on shop.test after the change: clear
  backup.proved on shop.test after the change: fired for shop.test
  backup.unloadable on shop.test after the change: clear
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "true"
  db.mysql of host web1: "true"
  fpm php8.4-fpm.service: there
  host web1: there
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
  the calls of backup.inspect: "2"
  the calls of backup.proof: "1"
  the calls of backup.prove: "1"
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
  the proposal of prove-backup: snapshot [], do [backup.prove(fcde414998b9, /var/backups/wpdoctor/shop.test/first/database.sql.gz)], undo [backup.drop_scratch(fcde414998b9)], validations 1, edits 0, cautions 0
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
started_at: "2026-12-31T04:28:00.454480133Z"
run: fcde414998b9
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
      at: "2026-12-31T04:27:57.460967405Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-31T04:27:57.460967405Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-31T04:27:57.460967405Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:27:57.460967405Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-31T04:27:56.432946698Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-31T04:27:56.432946698Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-31T04:27:56.432946698Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.432946698Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-31T04:27:56.432946698Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-31T04:27:56.432946698Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-31T04:27:56.432946698Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.432946698Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    changed_at:
      value: 1798691271
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-31T04:27:56.094517706Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-31T04:27:56.094517706Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-31T04:27:56.094517706Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:56.094517706Z"
    hostname:
      value: eval-11431
      certainty: verified
      at: "2026-12-31T04:27:56.094517706Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-31T04:27:56.094517706Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-31T04:27:56.094517706Z"
    memory:
      value: 25273532416
      certainty: verified
      at: "2026-12-31T04:27:56.094517706Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-31T04:27:56.094517706Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-31T04:27:56.094517706Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-31T04:27:56.094517706Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:56.094517706Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:56.094517706Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.094517706Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.390719594Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.432946698Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.094517706Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.094517706Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.094517706Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:56.502657888Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.502616867Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:56.414538427Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.390719594Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-31T04:27:56.390719594Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-31T04:27:56.390719594Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-31T04:27:56.390719594Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:27:56.771747692Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:27:57.460967405Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:27:56.771747692Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798691271
      certainty: inferred
      at: "2026-12-31T04:27:56.502616867Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-31T04:27:56.502616867Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-31T04:27:56.502616867Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-31T04:27:56.502616867Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-31T04:27:56.502616867Z"
    upstreams:
      value:
      - nginx 127.0.0.1:9001
      - nginx unix:/run/php/php8.4-fpm-odd.sock
      - nginx unix:/run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-31T04:27:56.502616867Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-31T04:27:56.502616867Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-31T04:27:56.502616867Z"
exchanges:
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: backup.inspect
  changes: 0
  at: "2026-12-31T04:28:01.40016397Z"
  exit: 0
  stdout: |
    {"newest":{"kind":"dump","path":"/var/backups/wpdoctor/shop.test/first/database.sql.gz","size":47958,"made":1798691278,"before":"","fault":"none","missing":[]}}
    {"newest":{"kind":"archive","path":"/var/backups/wpdoctor/shop.test/first/files.tar.gz","size":21924941,"made":1798691280,"before":"","fault":"none","missing":[]}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: backup.inspect
  changes: 0
  at: "2026-12-31T04:28:02.193143023Z"
  exit: 0
  stdout: |
    {"newest":{"kind":"dump","path":"/var/backups/wpdoctor/shop.test/first/database.sql.gz","size":47958,"made":1798691278,"before":"","fault":"none","missing":[]}}
    {"newest":{"kind":"archive","path":"/var/backups/wpdoctor/shop.test/first/files.tar.gz","size":21924941,"made":1798691280,"before":"","fault":"none","missing":[]}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: backup.prove
  args:
    id: fcde414998b9
    dump_file: /var/backups/wpdoctor/shop.test/first/database.sql.gz
  changes: 0
  at: "2026-12-31T04:28:03.335840044Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: backup.proof
  args:
    id: fcde414998b9
  changes: 1
  at: "2026-12-31T04:28:04.066026184Z"
  exit: 0
  stdout: |
    {"error":"","tables":12}
    {"missing":[]}
    {"options":125}
    {"users":1}
    {"posts":4}
