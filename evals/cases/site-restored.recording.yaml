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
  site.new-errors on shop.test after the change: clear
  site.php-answers on shop.test after the change: skipped
  site.php-unproven on shop.test after the change: skipped
  site.serving on shop.test after the change: fired for shop.test
  site.still-failing on shop.test after the change: clear
  the calls of backup.keep_dump: "1"
  the calls of backup.list: "2"
  the calls of backup.load_dump: "1"
  the calls of backup.stage_restore: "1"
  the calls of db.list_servers: "1"
  the calls of files.swap_in: "1"
  the calls of host.describe: "1"
  the calls of host.wait: "2"
  the calls of http.probe: "2"
  the calls of php.list_pools: "1"
  the calls of redis.list_servers: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.replies: "1"
  the calls of web.upstream_errors: "1"
  the calls of wp.list_contents: "1"
  the calls of wp.list_copies: "1"
  the calls of wp.list_sites: "1"
  the calls of wp.purge_pages: "1"
  the calls of wp.reset_opcache: "1"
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
  the proposal of restore-wordpress: snapshot [backup.keep_dump(5ce4c3ef5260) backup.stage_restore(5ce4c3ef5260, first)], do [files.swap_in(5ce4c3ef5260) backup.load_dump(backup, first) wp.reset_opcache() wp.purge_pages()], undo [files.swap_back(5ce4c3ef5260) backup.load_dump(snapshot, 5ce4c3ef5260) wp.reset_opcache() wp.purge_pages()], validations 1, edits 0, cautions 1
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
started_at: "2026-12-31T04:28:14.622027978Z"
run: 5ce4c3ef5260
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
      at: "2026-12-31T04:28:11.442871582Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-31T04:28:11.442871582Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-31T04:28:11.442871582Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:28:11.442871582Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-31T04:28:10.666032787Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-31T04:28:10.666032787Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-31T04:28:10.666032787Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:10.666032787Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-31T04:28:10.666032787Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-31T04:28:10.666032787Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-31T04:28:10.666032787Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:10.666032787Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    changed_at:
      value: 1798691286
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-31T04:28:10.321849401Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-31T04:28:10.321849401Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-31T04:28:10.321849401Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:10.321849401Z"
    hostname:
      value: eval-11431
      certainty: verified
      at: "2026-12-31T04:28:10.321849401Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-31T04:28:10.321849401Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-31T04:28:10.321849401Z"
    memory:
      value: 25273532416
      certainty: verified
      at: "2026-12-31T04:28:10.321849401Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-31T04:28:10.321849401Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-31T04:28:10.321849401Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-31T04:28:10.321849401Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:10.321849401Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:10.321849401Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:10.321849401Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:10.661541379Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:10.666032787Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:10.321849401Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:10.321849401Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:10.321849401Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:10.724161921Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:10.724082593Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:28:10.636319131Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:10.661541379Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-31T04:28:10.661541379Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-31T04:28:10.661541379Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-31T04:28:10.661541379Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:28:11.019916625Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:28:11.442871582Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:28:11.019916625Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798691286
      certainty: inferred
      at: "2026-12-31T04:28:10.724082593Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-31T04:28:10.724082593Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-31T04:28:10.724082593Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-31T04:28:10.724082593Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-31T04:28:10.724082593Z"
    upstreams:
      value:
      - nginx 127.0.0.1:9001
      - nginx unix:/run/php/php8.4-fpm-odd.sock
      - nginx unix:/run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-31T04:28:10.724082593Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-31T04:28:10.724082593Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-31T04:28:10.724082593Z"
exchanges:
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: backup.list
  changes: 0
  at: "2026-12-31T04:28:15.096061791Z"
  exit: 0
  stdout: |
    {"backups":{"name":"first","made":1798691292,"size":21973064}}
    {"chosen":"first","made":1798691292}
    {"orders":0,"posts":0,"comments":0,"users":0}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: backup.list
  changes: 0
  at: "2026-12-31T04:28:15.513588539Z"
  exit: 0
  stdout: |
    {"backups":{"name":"first","made":1798691292,"size":21973064}}
    {"chosen":"first","made":1798691292}
    {"orders":0,"posts":0,"comments":0,"users":0}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: backup.keep_dump
  args:
    id: 5ce4c3ef5260
  changes: 0
  at: "2026-12-31T04:28:17.057427876Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/5ce4c3ef5260/shop.test.sql.gz"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: backup.stage_restore
  args:
    id: 5ce4c3ef5260
    name: first
  changes: 1
  at: "2026-12-31T04:28:19.608733134Z"
  exit: 0
  stdout: |
    {"staged":20}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: files.swap_in
  args:
    id: 5ce4c3ef5260
  changes: 2
  at: "2026-12-31T04:28:21.648619532Z"
  exit: 0
  stdout: |
    {"kept":"/var/lib/wpdoctor-files/5ce4c3ef5260-shop.test/old"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: backup.load_dump
  args:
    source: backup
    name: first
  changes: 3
  at: "2026-12-31T04:28:22.145955682Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.reset_opcache
  changes: 4
  at: "2026-12-31T04:28:22.447901047Z"
  exit: 0
  stdout: |
    {"way":"worker"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.purge_pages
  changes: 5
  at: "2026-12-31T04:28:22.928878235Z"
  exit: 0
  stdout: |
    {"removed":0}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 6
  at: "2026-12-31T04:28:23.953812324Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.517","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.071","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":0}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 3
  changes: 6
  at: "2026-12-31T04:28:26.973499848Z"
  exit: 0
  stdout: |
    {"ended":1798691306}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 6
  at: "2026-12-31T04:28:31.990329144Z"
  exit: 0
  stdout: |
    {"ended":1798691311}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 6
  at: "2026-12-31T04:28:32.482884396Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.041","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.049","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.045","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":0}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798691306
  changes: 6
  at: "2026-12-31T04:28:32.679764342Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798691294
  changes: 6
  at: "2026-12-31T04:28:32.83815335Z"
  exit: 0
  stdout: |
    {"total":13,"unattributed":0,"served_at":0}
    {"from":1798691290,"every":5,"counts":[0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T04:28:32.877365668Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-11431","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798691312}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-31T04:28:33.116463144Z"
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
  at: "2026-12-31T04:28:33.198546192Z"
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
  at: "2026-12-31T04:28:33.213541235Z"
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
  at: "2026-12-31T04:28:33.275915261Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798691286}}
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
  at: "2026-12-31T04:28:33.303721274Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798691286,"upstreams":["nginx 127.0.0.1:9001","nginx unix:/run/php/php8.4-fpm-odd.sock","nginx unix:/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-31T04:28:33.60138638Z"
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
  tool: wp.list_copies
  changes: 0
  at: "2026-12-31T04:28:33.919873284Z"
  exit: 0
  stdout: |
    {"copies":{"path":"/var/www/shop-backup","settings":"parsed","version":"6.8.12","db_name":"shop","table_prefix":"wp_","db_server":"localhost","db_local":true,"redis_server":"none","redis_database":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_contents
  changes: 0
  at: "2026-12-31T04:28:34.095064383Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/var/www/blog/public","listed":true,"asked":true,"subsites":[],"admins":["admin"],"offers":[],"plugins":[{"name":"akismet","version":"5.5","active":false}],"themes":[{"name":"twentytwentyfive","version":"1.3","active":true}]}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","listed":true,"asked":true,"subsites":[],"admins":["admin"],"offers":[],"plugins":[{"name":"akismet","version":"5.5","active":false}],"themes":[{"name":"twentytwentyfive","version":"1.3","active":true}]}}
    {"sites":{"key":"/var/www/shop","listed":true,"asked":true,"subsites":[],"admins":["admin"],"offers":[],"plugins":[{"name":"akismet","version":"5.5","active":false},{"name":"gallery","version":"1.0","active":true}],"themes":[{"name":"twentytwentyfive","version":"1.3","active":true}]}}
