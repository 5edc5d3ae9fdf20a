format: 1
fault:
  site: shop.test
  subject: wp-support
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  core.modified on shop.test: clear
  core.no-checksums on shop.test: clear
  database mariadb: there
  db.admin of database mariadb: "true"
  db.mysql of host web1: "true"
  evidence.spoilt on shop.test after the change: clear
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
  process.astray on web1: clear
  process.heavy-io on web1: clear
  process.importing on web1: clear
  process.runaway on web1: clear
  process.runners-overlap on web1: clear
  redis redis-server: there
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.exposed-files on shop.test: clear
  the calls of db.list_servers: "1"
  the calls of files.evidence: "1"
  the calls of files.keep_evidence: "1"
  the calls of host.describe: "1"
  the calls of host.processes: "1"
  the calls of php.list_pools: "1"
  the calls of redis.list_servers: "1"
  the calls of web.certificate: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of wp.list_sites: "1"
  the calls of wp.options: "1"
  the calls of wp.php: "1"
  the calls of wp.strays: "1"
  the calls of wp.verify_core: "1"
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
  the proposal of keep-evidence: snapshot [], do [files.keep_evidence(317a0e21a1e6)], undo [], validations 1, edits 0, cautions 0
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  tls.expiring on shop.test: clear
  tls.stale on shop.test: clear
  uploads.code on shop.test: clear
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
  wp.anybody-rules on shop.test: clear
  wp.hardening on shop.test: fired for Set DISALLOW_FILE_EDIT, so that a stolen login can't edit code., Give the administrator `admin` another login, since robots try that one first., Serve the site by HTTPS, unless a proxy before this host does.
  wp.new-admin on shop.test: fired for wp-support
  wp.upkeep on shop.test: clear
started_at: "2026-12-29T11:33:07.127384565Z"
run: 317a0e21a1e6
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
      at: "2026-12-29T11:33:06.54856551Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:33:06.54856551Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:33:06.54856551Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:33:06.54856551Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:33:04.622302527Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:33:04.622302527Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:33:04.622302527Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:04.622302527Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:33:04.622302527Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:33:04.622302527Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:33:04.622302527Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:04.622302527Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    changed_at:
      value: 1798543978
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:33:04.159624275Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:33:04.159624275Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:33:04.159624275Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:04.159624275Z"
    hostname:
      value: eval-7386
      certainty: verified
      at: "2026-12-29T11:33:04.159624275Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:33:04.159624275Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:33:04.159624275Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:33:04.159624275Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:33:04.159624275Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:33:04.159624275Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:33:04.159624275Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:04.159624275Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:04.159624275Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:04.159624275Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:04.567351784Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:04.622302527Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:04.159624275Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:04.159624275Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:04.159624275Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:04.73550094Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:04.735428367Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:04.602226729Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:04.567351784Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:33:04.567351784Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:33:04.567351784Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:33:04.567351784Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:33:05.317374736Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:33:06.54856551Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:33:05.317374736Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543978
      certainty: inferred
      at: "2026-12-29T11:33:04.735428367Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:33:04.735428367Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:33:04.735428367Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:33:04.735428367Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:33:04.735428367Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:33:04.735428367Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:33:04.735428367Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:33:04.735428367Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:33:07.345565944Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-7386","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543987}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:33:07.638843556Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T11:33:07.707436891Z"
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
  at: "2026-12-29T11:33:07.757249197Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543978}}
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
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T11:33:07.793464942Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":true,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:33:07.894264745Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543978,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:33:08.622942879Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.certificate
  changes: 0
  at: "2026-12-29T11:33:09.378140567Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.strays
  changes: 0
  at: "2026-12-29T11:33:09.871442424Z"
  exit: 0
  stdout: |
    {"searched":0}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T11:33:10.173799405Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":59721728}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.options
  changes: 0
  at: "2026-12-29T11:33:10.313227561Z"
  exit: 0
  stdout: |
    {"autoloaded":116,"autoloaded_size":37101}
    {"largest":{"name":"_transient_wp_core_block_css_files","size":20315}}
    {"largest":{"name":"_transient_wp_styles_for_blocks","size":10690}}
    {"largest":{"name":"wp_user_roles","size":3133}}
    {"largest":{"name":"cron","size":1046}}
    {"largest":{"name":"widget_block","size":890}}
    {"plugin_updates":0,"indexable":1,"newcomers_become":"none"}
    {"admins":["admin","wp-support"],"switches":["DISABLE_WP_CRON"],"config_mode":"0640"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.verify_core
  args:
    download: true
  changes: 0
  at: "2026-12-29T11:33:10.455445569Z"
  exit: 0
  stdout: |
    {"reference":"package","checked":1640}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T11:33:10.530076975Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.03,"demand":0.03,"io_stall":0.03}
    {"memory":25273536512,"available":24074842112,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":40,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":128958464,"io":0,"blocked":0.0,"oldest":12,"newest":12}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":25116672,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":24997888,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":2,"cpu":0.00,"demand":0.00,"memory":24903680,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7905280}}
    {"pools":{"name":"odd","worker_memory":12677120}}
    {"pools":{"name":"shop","worker_memory":12464128}}
    {"pools":{"name":"blog","worker_memory":12562432}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: files.keep_evidence
  args:
    id: 317a0e21a1e6
  changes: 0
  at: "2026-12-29T11:33:12.456716307Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/317a0e21a1e6/shop.test.evidence"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: files.evidence
  args:
    id: 317a0e21a1e6
  changes: 1
  at: "2026-12-29T11:33:13.144273952Z"
  exit: 0
  stdout: |
    {"whole":true,"folder":"/var/lib/wpdoctor/snapshots/317a0e21a1e6/shop.test.evidence"}
