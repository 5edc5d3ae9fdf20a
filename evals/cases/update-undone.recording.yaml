format: 1
fault:
  site: shop.test
  remediable: true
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
  site.as-before on shop.test after the change: clear
  site.migrated on shop.test after the change: clear
  site.new-php-errors on shop.test after the change: fired for shop.test
  site.worse on shop.test after the change: fired for shop.test
  the calls of backup.keep_dump: "1"
  the calls of files.swap_back: "1"
  the calls of files.swap_in: "1"
  the calls of host.wait: "2"
  the calls of http.visit: "4"
  the calls of wp.errors: "4"
  the calls of wp.key_pages: "4"
  the calls of wp.plan_update: "2"
  the calls of wp.purge_pages: "2"
  the calls of wp.reset_opcache: "2"
  the calls of wp.schema: "4"
  the calls of wp.stage_update: "1"
  the calls of wp.upgrade_database: "1"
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
  the proposal of safe-plugin-update: snapshot [backup.keep_dump(5bc7f8528b5d) wp.stage_update(5bc7f8528b5d, plugin, ["gallery 2.0 9f6eaaed13d03f230e3197c0569c4eb56f63ceeffa5739a8df1d53e6173e9f86 /root/broken.zip"])], do [files.swap_in(5bc7f8528b5d) wp.reset_opcache() wp.upgrade_database() wp.purge_pages()], undo [files.swap_back(5bc7f8528b5d) wp.reset_opcache() wp.purge_pages()], validations 1, edits 1, cautions 0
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
started_at: "2026-12-31T04:28:27.778949902Z"
run: 5bc7f8528b5d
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
      at: "2026-12-31T04:28:24.336890647Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-31T04:28:24.336890647Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-31T04:28:24.336890647Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:28:24.336890647Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-31T04:28:23.343410897Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-31T04:28:23.343410897Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-31T04:28:23.343410897Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.343410897Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-31T04:28:23.343410897Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-31T04:28:23.343410897Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-31T04:28:23.343410897Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.343410897Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    changed_at:
      value: 1798691298
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-31T04:28:22.985969898Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-31T04:28:22.985969898Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-31T04:28:22.985969898Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:22.985969898Z"
    hostname:
      value: eval-11436
      certainty: verified
      at: "2026-12-31T04:28:22.985969898Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-31T04:28:22.985969898Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-31T04:28:22.985969898Z"
    memory:
      value: 25273532416
      certainty: verified
      at: "2026-12-31T04:28:22.985969898Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-31T04:28:22.985969898Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-31T04:28:22.985969898Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-31T04:28:22.985969898Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:22.985969898Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:22.985969898Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:22.985969898Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.289568323Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.343410897Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:22.985969898Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:22.985969898Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:22.985969898Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:23.315281048Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.31521478Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:23.216939642Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.289568323Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-31T04:28:23.289568323Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-31T04:28:23.289568323Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-31T04:28:23.289568323Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:28:23.698464842Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:28:24.336890647Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:28:23.698464842Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798691298
      certainty: inferred
      at: "2026-12-31T04:28:23.31521478Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-31T04:28:23.31521478Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-31T04:28:23.31521478Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-31T04:28:23.31521478Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-31T04:28:23.31521478Z"
    upstreams:
      value:
      - nginx 127.0.0.1:9001
      - nginx unix:/run/php/php8.4-fpm-odd.sock
      - nginx unix:/run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-31T04:28:23.31521478Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-31T04:28:23.31521478Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-31T04:28:23.31521478Z"
exchanges:
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.key_pages
  changes: 0
  at: "2026-12-31T04:28:28.226290219Z"
  exit: 0
  stdout: |
    {"post":1,"cart":"","folder":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.schema
  changes: 0
  at: "2026-12-31T04:28:28.560628312Z"
  exit: 0
  stdout: |
    {"marks":{"name":"db_version","value":60421}}
    {"marks":{"name":"initial_db_version","value":60421}}
    {"marks":{"name":"table:wp_commentmeta","value":9138797233}}
    {"marks":{"name":"table:wp_comments","value":28355712042}}
    {"marks":{"name":"table:wp_links","value":35481177104}}
    {"marks":{"name":"table:wp_options","value":6303248465}}
    {"marks":{"name":"table:wp_postmeta","value":6601746339}}
    {"marks":{"name":"table:wp_posts","value":46335625790}}
    {"marks":{"name":"table:wp_termmeta","value":8705429264}}
    {"marks":{"name":"table:wp_terms","value":10675039693}}
    {"marks":{"name":"table:wp_term_relationships","value":5733833960}}
    {"marks":{"name":"table:wp_term_taxonomy","value":9519334578}}
    {"marks":{"name":"table:wp_usermeta","value":10988450044}}
    {"marks":{"name":"table:wp_users","value":25874181326}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.visit
  args:
    pages:
    - /
    - POST /
    - /wp-login.php
    - /wp-admin/admin-ajax.php
    - /?rest_route=/wp/v2/types
    - /?p=1
  changes: 0
  at: "2026-12-31T04:28:28.789497071Z"
  exit: 0
  stdout: |
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.060"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.046"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.018"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.013"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.017"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.059"}}
    {"assets":{"path":"/wp-admin/js/password-strength-meter.min.js","status":200}}
    {"assets":{"path":"/wp-admin/js/user-profile.min.js","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-includes/css/dist/block-library/common.min.css","status":200}}
    {"assets":{"path":"/wp-includes/js/comment-reply.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/a11y.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/dom-ready.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/i18n.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/underscore.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/wp-util.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798690407
  changes: 0
  at: "2026-12-31T04:28:29.109992858Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.plan_update
  args:
    kind: plugin
    names: []
    packages:
    - /root/broken.zip
    hold: []
  changes: 0
  at: "2026-12-31T04:28:30.059420734Z"
  exit: 0
  stdout: |
    {"items":{"name":"gallery","path":"/var/www/shop/wp-content/plugins/gallery","installed":"1.0","wanted":"2.0","order":"gallery 2.0 9f6eaaed13d03f230e3197c0569c4eb56f63ceeffa5739a8df1d53e6173e9f86 /root/broken.zip","text":"gallery from 1.0 to 2.0 (from /root/broken.zip)","downgrade":false}}
    {"kind":"plugin"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.key_pages
  changes: 0
  at: "2026-12-31T04:28:30.332618113Z"
  exit: 0
  stdout: |
    {"post":1,"cart":"","folder":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.schema
  changes: 0
  at: "2026-12-31T04:28:30.634427786Z"
  exit: 0
  stdout: |
    {"marks":{"name":"db_version","value":60421}}
    {"marks":{"name":"initial_db_version","value":60421}}
    {"marks":{"name":"table:wp_commentmeta","value":9138797233}}
    {"marks":{"name":"table:wp_comments","value":28355712042}}
    {"marks":{"name":"table:wp_links","value":35481177104}}
    {"marks":{"name":"table:wp_options","value":6303248465}}
    {"marks":{"name":"table:wp_postmeta","value":6601746339}}
    {"marks":{"name":"table:wp_posts","value":46335625790}}
    {"marks":{"name":"table:wp_termmeta","value":8705429264}}
    {"marks":{"name":"table:wp_terms","value":10675039693}}
    {"marks":{"name":"table:wp_term_relationships","value":5733833960}}
    {"marks":{"name":"table:wp_term_taxonomy","value":9519334578}}
    {"marks":{"name":"table:wp_usermeta","value":10988450044}}
    {"marks":{"name":"table:wp_users","value":25874181326}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.visit
  args:
    pages:
    - /
    - POST /
    - /wp-login.php
    - /wp-admin/admin-ajax.php
    - /?rest_route=/wp/v2/types
    - /?p=1
  changes: 0
  at: "2026-12-31T04:28:30.840842749Z"
  exit: 0
  stdout: |
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.052"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.057"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.020"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.013"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.014"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.049"}}
    {"assets":{"path":"/wp-admin/js/password-strength-meter.min.js","status":200}}
    {"assets":{"path":"/wp-admin/js/user-profile.min.js","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-includes/css/dist/block-library/common.min.css","status":200}}
    {"assets":{"path":"/wp-includes/js/comment-reply.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/a11y.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/dom-ready.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/i18n.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/underscore.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/wp-util.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798690407
  changes: 0
  at: "2026-12-31T04:28:31.150991758Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.plan_update
  args:
    kind: plugin
    names: []
    packages:
    - /root/broken.zip
    hold: []
  changes: 0
  at: "2026-12-31T04:28:31.96056243Z"
  exit: 0
  stdout: |
    {"items":{"name":"gallery","path":"/var/www/shop/wp-content/plugins/gallery","installed":"1.0","wanted":"2.0","order":"gallery 2.0 9f6eaaed13d03f230e3197c0569c4eb56f63ceeffa5739a8df1d53e6173e9f86 /root/broken.zip","text":"gallery from 1.0 to 2.0 (from /root/broken.zip)","downgrade":false}}
    {"kind":"plugin"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: backup.keep_dump
  args:
    id: 5bc7f8528b5d
  changes: 0
  at: "2026-12-31T04:28:33.592029703Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/5bc7f8528b5d/shop.test.sql.gz"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.stage_update
  args:
    id: 5bc7f8528b5d
    kind: plugin
    orders:
    - gallery 2.0 9f6eaaed13d03f230e3197c0569c4eb56f63ceeffa5739a8df1d53e6173e9f86 /root/broken.zip
  changes: 1
  at: "2026-12-31T04:28:34.286885538Z"
  exit: 0
  stdout: |
    {"staged":1}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: files.swap_in
  args:
    id: 5bc7f8528b5d
  changes: 2
  at: "2026-12-31T04:28:34.341349576Z"
  exit: 0
  stdout: |
    {"kept":"/var/lib/wpdoctor-files/5bc7f8528b5d-shop.test/old"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.reset_opcache
  changes: 3
  at: "2026-12-31T04:28:34.604073089Z"
  exit: 0
  stdout: |
    {"way":"worker"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.upgrade_database
  changes: 4
  at: "2026-12-31T04:28:35.109628652Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.purge_pages
  changes: 5
  at: "2026-12-31T04:28:35.3771649Z"
  exit: 0
  stdout: |
    {"removed":0}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.key_pages
  changes: 6
  at: "2026-12-31T04:28:36.291499193Z"
  exit: 0
  stdout: |
    {"post":1,"cart":"","folder":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.schema
  changes: 6
  at: "2026-12-31T04:28:36.562653248Z"
  exit: 0
  stdout: |
    {"marks":{"name":"db_version","value":60421}}
    {"marks":{"name":"initial_db_version","value":60421}}
    {"marks":{"name":"table:wp_commentmeta","value":9138797233}}
    {"marks":{"name":"table:wp_comments","value":28355712042}}
    {"marks":{"name":"table:wp_links","value":35481177104}}
    {"marks":{"name":"table:wp_options","value":6303248465}}
    {"marks":{"name":"table:wp_postmeta","value":6601746339}}
    {"marks":{"name":"table:wp_posts","value":46335625790}}
    {"marks":{"name":"table:wp_termmeta","value":8705429264}}
    {"marks":{"name":"table:wp_terms","value":10675039693}}
    {"marks":{"name":"table:wp_term_relationships","value":5733833960}}
    {"marks":{"name":"table:wp_term_taxonomy","value":9519334578}}
    {"marks":{"name":"table:wp_usermeta","value":10988450044}}
    {"marks":{"name":"table:wp_users","value":25874181326}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.visit
  args:
    pages:
    - /
    - POST /
    - /wp-login.php
    - /wp-admin/admin-ajax.php
    - /?rest_route=/wp/v2/types
    - /?p=1
  changes: 6
  at: "2026-12-31T04:28:36.951282111Z"
  exit: 0
  stdout: |
    {"pages":{"status":500,"complete":true,"from_php":false,"found":true,"seconds":"0.339"}}
    {"pages":{"status":500,"complete":true,"from_php":false,"found":true,"seconds":"0.017"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.017"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.012"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.020"}}
    {"pages":{"status":500,"complete":true,"from_php":false,"found":true,"seconds":"0.015"}}
    {"assets":{"path":"/wp-admin/js/password-strength-meter.min.js","status":200}}
    {"assets":{"path":"/wp-admin/js/user-profile.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/a11y.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/dom-ready.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/i18n.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/underscore.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/wp-util.min.js","status":200}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 3
  changes: 6
  at: "2026-12-31T04:28:39.96476236Z"
  exit: 0
  stdout: |
    {"ended":1798691319}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798691316
  changes: 6
  at: "2026-12-31T04:28:40.284506816Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"undefined","fatal":"true","text":"Fatal error: Uncaught Error: Call to undefined function missing()","file":"/var/www/shop/wp-content/plugins/gallery/gallery.php","line":"6","part":"plugin","component":"gallery","symbol":"missing","count":3,"first":1798691316,"at":1798691316}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: files.swap_back
  args:
    id: 5bc7f8528b5d
  changes: 6
  at: "2026-12-31T04:28:40.378783938Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.reset_opcache
  changes: 7
  at: "2026-12-31T04:28:40.603844894Z"
  exit: 0
  stdout: |
    {"way":"worker"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.purge_pages
  changes: 8
  at: "2026-12-31T04:28:40.785286684Z"
  exit: 0
  stdout: |
    {"removed":0}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.key_pages
  changes: 9
  at: "2026-12-31T04:28:41.208413761Z"
  exit: 0
  stdout: |
    {"post":1,"cart":"","folder":""}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.schema
  changes: 9
  at: "2026-12-31T04:28:41.451402885Z"
  exit: 0
  stdout: |
    {"marks":{"name":"db_version","value":60421}}
    {"marks":{"name":"initial_db_version","value":60421}}
    {"marks":{"name":"table:wp_commentmeta","value":9138797233}}
    {"marks":{"name":"table:wp_comments","value":28355712042}}
    {"marks":{"name":"table:wp_links","value":35481177104}}
    {"marks":{"name":"table:wp_options","value":6303248465}}
    {"marks":{"name":"table:wp_postmeta","value":6601746339}}
    {"marks":{"name":"table:wp_posts","value":46335625790}}
    {"marks":{"name":"table:wp_termmeta","value":8705429264}}
    {"marks":{"name":"table:wp_terms","value":10675039693}}
    {"marks":{"name":"table:wp_term_relationships","value":5733833960}}
    {"marks":{"name":"table:wp_term_taxonomy","value":9519334578}}
    {"marks":{"name":"table:wp_usermeta","value":10988450044}}
    {"marks":{"name":"table:wp_users","value":25874181326}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.visit
  args:
    pages:
    - /
    - POST /
    - /wp-login.php
    - /wp-admin/admin-ajax.php
    - /?rest_route=/wp/v2/types
    - /?p=1
  changes: 9
  at: "2026-12-31T04:28:41.927477388Z"
  exit: 0
  stdout: |
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.351"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.036"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.014"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.010"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.014"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.043"}}
    {"assets":{"path":"/wp-admin/js/password-strength-meter.min.js","status":200}}
    {"assets":{"path":"/wp-admin/js/user-profile.min.js","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-includes/css/dist/block-library/common.min.css","status":200}}
    {"assets":{"path":"/wp-includes/js/comment-reply.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/a11y.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/dom-ready.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/i18n.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/underscore.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/wp-util.min.js","status":200}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 3
  changes: 9
  at: "2026-12-31T04:28:44.939662939Z"
  exit: 0
  stdout: |
    {"ended":1798691324}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798691321
  changes: 9
  at: "2026-12-31T04:28:45.230724235Z"
  exit: 0
  stdout: ""
