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
  site.as-before on shop.test after the change: fired for shop.test
  site.migrated on shop.test after the change: fired for shop.test
  site.new-php-errors on shop.test after the change: clear
  site.worse on shop.test after the change: clear
  the calls of backup.keep_dump: "1"
  the calls of db.list_servers: "1"
  the calls of files.fingerprint: "1"
  the calls of files.swap_in: "1"
  the calls of host.describe: "1"
  the calls of host.wait: "1"
  the calls of http.visit: "3"
  the calls of php.list_pools: "1"
  the calls of redis.list_servers: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of wp.errors: "3"
  the calls of wp.key_pages: "3"
  the calls of wp.list_contents: "1"
  the calls of wp.list_copies: "1"
  the calls of wp.list_sites: "1"
  the calls of wp.plan_update: "2"
  the calls of wp.purge_pages: "1"
  the calls of wp.reset_opcache: "1"
  the calls of wp.schema: "3"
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
  the proposal of safe-plugin-update: snapshot [backup.keep_dump(ea64404dfd03) wp.stage_update(ea64404dfd03, plugin, ["gallery 2.0 8eaa366af4f8fd6e3650f42bc738c1a9f7d2f62592d57a8a6dcf25f30cb7bc52 /root/good.zip"])], do [files.swap_in(ea64404dfd03) wp.reset_opcache() wp.upgrade_database() wp.purge_pages()], undo [files.swap_back(ea64404dfd03) wp.reset_opcache() wp.purge_pages()], validations 1, edits 1, cautions 0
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
started_at: "2026-12-31T04:27:59.99076466Z"
run: ea64404dfd03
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
      at: "2026-12-31T04:27:56.503111186Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-31T04:27:56.503111186Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-31T04:27:56.503111186Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:27:56.503111186Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-31T04:27:55.254020749Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-31T04:27:55.254020749Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-31T04:27:55.254020749Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.254020749Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-31T04:27:55.254020749Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-31T04:27:55.254020749Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-31T04:27:55.254020749Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.254020749Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    changed_at:
      value: 1798691271
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-31T04:27:55.000830525Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-31T04:27:55.000830525Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-31T04:27:55.000830525Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:55.000830525Z"
    hostname:
      value: eval-11436
      certainty: verified
      at: "2026-12-31T04:27:55.000830525Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-31T04:27:55.000830525Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-31T04:27:55.000830525Z"
    memory:
      value: 25273532416
      certainty: verified
      at: "2026-12-31T04:27:55.000830525Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-31T04:27:55.000830525Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-31T04:27:55.000830525Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-31T04:27:55.000830525Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:55.000830525Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:55.000830525Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.000830525Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.294363074Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.254020749Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.000830525Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.000830525Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.000830525Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:55.314099537Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.314048341Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-31T04:27:55.29892009Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.294363074Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-31T04:27:55.294363074Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-31T04:27:55.294363074Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-31T04:27:55.294363074Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-31T04:27:55.591926569Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T04:27:56.503111186Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-31T04:27:55.591926569Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798691270
      certainty: inferred
      at: "2026-12-31T04:27:55.314048341Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-31T04:27:55.314048341Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-31T04:27:55.314048341Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-31T04:27:55.314048341Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-31T04:27:55.314048341Z"
    upstreams:
      value:
      - nginx 127.0.0.1:9001
      - nginx unix:/run/php/php8.4-fpm-odd.sock
      - nginx unix:/run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-31T04:27:55.314048341Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-31T04:27:55.314048341Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-31T04:27:55.314048341Z"
exchanges:
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.key_pages
  changes: 0
  at: "2026-12-31T04:28:00.365751599Z"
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
  at: "2026-12-31T04:28:00.790779829Z"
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
  at: "2026-12-31T04:28:01.09037491Z"
  exit: 0
  stdout: |
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.077"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.088"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.040"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.023"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.022"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.057"}}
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
    since: 1798690379
  changes: 0
  at: "2026-12-31T04:28:01.50032953Z"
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
    - /root/good.zip
    hold: []
  changes: 0
  at: "2026-12-31T04:28:02.3094781Z"
  exit: 0
  stdout: |
    {"items":{"name":"gallery","path":"/var/www/shop/wp-content/plugins/gallery","installed":"1.0","wanted":"2.0","order":"gallery 2.0 8eaa366af4f8fd6e3650f42bc738c1a9f7d2f62592d57a8a6dcf25f30cb7bc52 /root/good.zip","text":"gallery from 1.0 to 2.0 (from /root/good.zip)","downgrade":false}}
    {"kind":"plugin"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.key_pages
  changes: 0
  at: "2026-12-31T04:28:02.626241781Z"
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
  at: "2026-12-31T04:28:03.104790968Z"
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
  at: "2026-12-31T04:28:03.357899075Z"
  exit: 0
  stdout: |
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.076"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.083"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.025"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.030"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.024"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.056"}}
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
    since: 1798690379
  changes: 0
  at: "2026-12-31T04:28:03.665595939Z"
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
    - /root/good.zip
    hold: []
  changes: 0
  at: "2026-12-31T04:28:04.65596479Z"
  exit: 0
  stdout: |
    {"items":{"name":"gallery","path":"/var/www/shop/wp-content/plugins/gallery","installed":"1.0","wanted":"2.0","order":"gallery 2.0 8eaa366af4f8fd6e3650f42bc738c1a9f7d2f62592d57a8a6dcf25f30cb7bc52 /root/good.zip","text":"gallery from 1.0 to 2.0 (from /root/good.zip)","downgrade":false}}
    {"kind":"plugin"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: backup.keep_dump
  args:
    id: ea64404dfd03
  changes: 0
  at: "2026-12-31T04:28:06.461892773Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/ea64404dfd03/shop.test.sql.gz"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.stage_update
  args:
    id: ea64404dfd03
    kind: plugin
    orders:
    - gallery 2.0 8eaa366af4f8fd6e3650f42bc738c1a9f7d2f62592d57a8a6dcf25f30cb7bc52 /root/good.zip
  changes: 1
  at: "2026-12-31T04:28:07.12584782Z"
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
    id: ea64404dfd03
  changes: 2
  at: "2026-12-31T04:28:07.185226584Z"
  exit: 0
  stdout: |
    {"kept":"/var/lib/wpdoctor-files/ea64404dfd03-shop.test/old"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.reset_opcache
  changes: 3
  at: "2026-12-31T04:28:07.457482034Z"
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
  at: "2026-12-31T04:28:07.925342011Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.purge_pages
  changes: 5
  at: "2026-12-31T04:28:08.150995692Z"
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
  at: "2026-12-31T04:28:09.33731958Z"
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
  at: "2026-12-31T04:28:10.179413157Z"
  exit: 0
  stdout: |
    {"marks":{"name":"db_version","value":60421}}
    {"marks":{"name":"initial_db_version","value":60421}}
    {"marks":{"name":"gallery_db_version","value":2}}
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
  at: "2026-12-31T04:28:10.934880352Z"
  exit: 0
  stdout: |
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.814"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.054"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.064"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.035"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.041"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.077"}}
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
  changes: 6
  at: "2026-12-31T04:28:13.954353319Z"
  exit: 0
  stdout: |
    {"ended":1798691293}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798691289
  changes: 6
  at: "2026-12-31T04:28:14.364580308Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: files.fingerprint
  args:
    id: ea64404dfd03
  changes: 6
  at: "2026-12-31T04:28:14.414506628Z"
  exit: 0
  stdout: |
    {"digest":"d1d770e3206c2078cbb3fdab9386dd874ac702aa3fa4f529c92b386b1a8eb08a"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T04:28:14.471998501Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-11436","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798691294}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-31T04:28:14.681966799Z"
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
  at: "2026-12-31T04:28:14.739032814Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":true,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: "2026-12-31T04:28:14.792999488Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798691271}}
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
  tool: db.list_servers
  changes: 0
  at: "2026-12-31T04:28:14.802414386Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T04:28:14.841613395Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798691270,"upstreams":["nginx 127.0.0.1:9001","nginx unix:/run/php/php8.4-fpm-odd.sock","nginx unix:/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-31T04:28:15.122466424Z"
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
  at: "2026-12-31T04:28:15.495762203Z"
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
  at: "2026-12-31T04:28:15.75668091Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/var/www/blog/public","listed":true,"asked":true,"subsites":[],"admins":["admin"],"offers":[],"plugins":[{"name":"akismet","version":"5.5","active":false}],"themes":[{"name":"twentytwentyfive","version":"1.3","active":true}]}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","listed":true,"asked":true,"subsites":[],"admins":["admin"],"offers":[],"plugins":[{"name":"akismet","version":"5.5","active":false}],"themes":[{"name":"twentytwentyfive","version":"1.3","active":true}]}}
    {"sites":{"key":"/var/www/shop","listed":true,"asked":true,"subsites":[],"admins":["admin"],"offers":[],"plugins":[{"name":"akismet","version":"5.5","active":false},{"name":"gallery","version":"2.0","active":true}],"themes":[{"name":"twentytwentyfive","version":"1.3","active":true}]}}
