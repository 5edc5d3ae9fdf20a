format: 1
fault:
  site: shop.test
  subject: nginx.service
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  anomaly.host-changed on shop.test: fired for /etc/nginx/conf.d/secure.conf, nginx.service (now failed), /etc/alternatives/php-fpm.sock, /etc/hostname, /etc/hosts, /etc/machine-id, /etc/ssh/ssh_host_rsa_key, /etc/ssh/ssh_host_rsa_key.pub
  anomaly.new-error on shop.test: clear
  anomaly.site-changed on shop.test: fired for /var/www/shop/xmlrpc.php, /var/www/shop/wp-trackback.php, /var/www/shop/wp-signup.php, /var/www/shop/wp-settings.php, /var/www/shop/wp-mail.php, /var/www/shop/wp-login.php
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "true"
  db.mysql of host web1: "true"
  disk.fails-requests on shop.test: clear
  files.block-requests on shop.test: clear
  files.blocked on shop.test: clear
  files.cut-short on shop.test: clear
  files.lost-prepend on shop.test: clear
  firewall.rule on shop.test: clear
  fpm php8.4-fpm.service: there
  host web1: there
  http.assets-missing on shop.test: clear
  http.bad-gateway on shop.test: clear
  http.broken-page on shop.test: clear
  http.endless-redirect on shop.test: clear
  http.error-page on shop.test: clear
  http.failed-requests on shop.test: clear
  http.installer on shop.test: clear
  http.no-answer on shop.test: fired for shop.test
  http.past-errors on shop.test: clear
  http.php-unproven on shop.test: clear
  http.php-unreachable on shop.test: skipped
  http.server-errors on shop.test: clear
  http.slow on shop.test: clear
  http.turned-away on shop.test: clear
  http.upstream-errors on shop.test: clear
  init.systemd of host web1: "true"
  outside.cdn-fails on shop.test: clear
  outside.origin-answers on shop.test: clear
  outside.port-closed on shop.test: fired for 80
  outside.unreachable on shop.test: clear
  outside.wrong-address on shop.test: clear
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
  site.database-errors on shop.test: clear
  site.failing-writes on shop.test: clear
  site.not-served on shop.test: clear
  the calls of db.list_servers: "2"
  the calls of host.changes: "1"
  the calls of host.describe: "2"
  the calls of host.firewall: "1"
  the calls of host.unit_log: "1"
  the calls of http.probe: "1"
  the calls of http.view: "1"
  the calls of php.list_pools: "2"
  the calls of redis.list_servers: "2"
  the calls of service.test: "1"
  the calls of web.check_config: "1"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "3"
  the calls of web.name_other: "2"
  the calls of web.replies: "1"
  the calls of web.upstream_errors: "1"
  the calls of wp.changes: "1"
  the calls of wp.errors: "2"
  the calls of wp.files: "1"
  the calls of wp.list_sites: "2"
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
  the proposal of restart-service: none
  the webserver of site blog.test: nginx (verified)
  the webserver of site odd.test: nginx (verified)
  the webserver of site shop.test: nginx (verified)
  web.access_log of site blog.test: "true"
  web.access_log of site odd.test: "true"
  web.access_log of site shop.test: "true"
  web.apache of host web1: "false"
  web.htaccess-rejected on shop.test: clear
  web.limit-reached on shop.test: clear
  web.nginx of host web1: "true"
  web.not-running on shop.test: fired for nginx.service
  web.supported of site blog.test: "true"
  web.supported of site odd.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver nginx: "true"
  web.workers-crash on shop.test: clear
  webserver nginx: there
  wordpress.wp_cli of host web1: "true"
  wp.answers-unavailable on shop.test: clear
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.maintenance-stuck on shop.test: clear
  wp.settings-unknown on shop.test: clear
  wp.updating on shop.test: clear
started_at: "2026-12-29T11:33:24.716843579Z"
run: 8eb540b02477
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
      at: "2026-12-29T11:33:24.266067761Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:33:24.266067761Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:33:24.266067761Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:33:24.266067761Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:33:22.343860259Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:33:22.343860259Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:33:22.343860259Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:22.343860259Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:33:22.343860259Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:33:22.343860259Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:33:22.343860259Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:22.343860259Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    changed_at:
      value: 1798543995
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:33:21.975838791Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:33:21.975838791Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:33:21.975838791Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:21.975838791Z"
    hostname:
      value: eval-13951
      certainty: verified
      at: "2026-12-29T11:33:21.975838791Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:33:21.975838791Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:33:21.975838791Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:33:21.975838791Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:33:21.975838791Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:33:21.975838791Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:33:21.975838791Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:21.975838791Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:21.975838791Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:21.975838791Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:22.395235554Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:22.343860259Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:21.975838791Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:21.975838791Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:21.975838791Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:22.469893189Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:22.469290904Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:33:22.363754333Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:22.395235554Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:33:22.395235554Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:33:22.395235554Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:33:22.395235554Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:33:23.108633136Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:33:24.266067761Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:33:23.108633136Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543995
      certainty: inferred
      at: "2026-12-29T11:33:22.469290904Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:33:22.469290904Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:33:22.469290904Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:33:22.469290904Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:33:22.469290904Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:33:22.469290904Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:33:22.469290904Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:33:22.469290904Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:33:24.846538507Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-13951","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798544004}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:33:25.034406683Z"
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
  at: "2026-12-29T11:33:25.179891556Z"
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
  at: "2026-12-29T11:33:25.248832232Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543995}}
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
  at: "2026-12-29T11:33:25.264900184Z"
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
  at: "2026-12-29T11:33:25.265231646Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":false,"changed_at":1798544004,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:33:25.722548422Z"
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
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T11:33:25.753789268Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"refused\",\"status\":0,\"server\":\"\",\"headers\":[]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T11:33:26.198954333Z"
  exit: 0
  stdout: |
    {"replies":{"status":0,"seconds":"0.000","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":0,"seconds":"0.000","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":0,"seconds":"0.000","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798543104
  changes: 0
  at: "2026-12-29T11:33:26.744699187Z"
  exit: 0
  stdout: |
    {"total":2,"unattributed":0,"served_at":0}
    {"from":1798543100,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798543104
  changes: 0
  at: "2026-12-29T11:33:26.896229822Z"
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
    since: 1798543104
  changes: 0
  at: "2026-12-29T11:33:27.417536893Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T11:33:27.505647866Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.firewall
  args:
    port: 80
  changes: 0
  at: "2026-12-29T11:33:27.527783483Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_log
  args:
    unit: nginx.service
    since: 1798543104
  changes: 0
  at: "2026-12-29T11:33:27.569233745Z"
  exit: 0
  stdout: |
    {"spells":{"result":"exit-code","first":1798544004,"until":1798544007}}
    {"complaints":{"text":"[emerg] 1032#1032: cannot load certificate \"/etc/ssl/old.pem\": BIO_new_file() failed (SSL: error:80000002:system library::No such file or directory:calling fopen(/etc/ssl/old.pem, r) error:10000080:BIO routines::no such file)","at":1798544004}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T11:33:28.029164701Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":971,"config_whole":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.changes
  args:
    since: 1798521504
  changes: 0
  at: "2026-12-29T11:33:28.325686736Z"
  exit: 0
  stdout: |
    {"changes":{"kind":"service","name":"nginx.service (now failed)","at":1798544004}}
    {"changes":{"kind":"file","name":"/etc/nginx/conf.d/secure.conf","at":1798544004}}
    {"changes":{"kind":"file","name":"/etc/alternatives/php-fpm.sock","at":1798543995}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key.pub","at":1798543994}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key","at":1798543994}}
    {"changes":{"kind":"file","name":"/etc/machine-id","at":1798543994}}
    {"changes":{"kind":"file","name":"/etc/hosts","at":1798543994}}
    {"changes":{"kind":"file","name":"/etc/hostname","at":1798543994}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key.pub","at":1798543993}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.changes
  args:
    since: 1798521504
  changes: 0
  at: "2026-12-29T11:33:28.69938443Z"
  exit: 0
  stdout: |
    {"changes":{"part":"/var/www/shop/xmlrpc.php","file":"/var/www/shop/xmlrpc.php","files":1,"code":true,"at":1798538662}}
    {"changes":{"part":"/var/www/shop/wp-trackback.php","file":"/var/www/shop/wp-trackback.php","files":1,"code":true,"at":1798538662}}
    {"changes":{"part":"/var/www/shop/wp-signup.php","file":"/var/www/shop/wp-signup.php","files":1,"code":true,"at":1798538662}}
    {"changes":{"part":"/var/www/shop/wp-settings.php","file":"/var/www/shop/wp-settings.php","files":1,"code":true,"at":1798538662}}
    {"changes":{"part":"/var/www/shop/wp-mail.php","file":"/var/www/shop/wp-mail.php","files":1,"code":true,"at":1798538662}}
    {"changes":{"part":"/var/www/shop/wp-login.php","file":"/var/www/shop/wp-login.php","files":1,"code":true,"at":1798538662}}
    {"changes":{"part":"/var/www/shop/wp-load.php","file":"/var/www/shop/wp-load.php","files":1,"code":true,"at":1798538662}}
    {"changes":{"part":"/var/www/shop/wp-links-opml.php","file":"/var/www/shop/wp-links-opml.php","files":1,"code":true,"at":1798538662}}
    {"changes":{"part":"/var/www/shop/wp-includes/","file":"/var/www/shop/wp-includes/wp-diff.php","files":592,"code":true,"at":1798538662}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798521504
  changes: 0
  at: "2026-12-29T11:33:28.734140208Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:33:28.78259641Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-13951","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798544008}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:33:28.969442778Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":false,"changed_at":1798544004,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:33:29.162097001Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":false,"changed_at":1798544004,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:33:29.224523626Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: "2026-12-29T11:33:29.423623796Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543995}}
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
  at: "2026-12-29T11:33:29.664498703Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T11:33:29.767039216Z"
  exit: 0
  stdout: |
    {"servers":{"unit":"redis-server.service","running":true,"version":"8.0.2","sockets":["127.0.0.1:6379"]}}
    {"installed":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:33:30.387751062Z"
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
  tool: service.test
  args:
    unit: nginx.service
  changes: 0
  at: "2026-12-29T11:33:30.577396261Z"
  exit: 0
  stdout: |
    {"unit":"nginx.service","masked":false}
    {"ok":true}
- target:
    host: web1
    kind: webserver
    key: nginx
    name: nginx
  tool: web.check_config
  changes: 0
  at: "2026-12-29T11:33:30.73765217Z"
  exit: 0
  stdout: |
    {"rejected":"/etc/nginx/nginx.conf or a file that it includes"}
