format: 1
fault:
  site: shop.test
  subject: shop.test
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  cron.calls-fail on shop.test: clear
  cron.not-run on shop.test: fired for shop.test
  cron.not-run on shop.test after the change: clear
  cron.piled-up on shop.test: clear
  database mariadb: there
  db.admin of database mariadb: "true"
  db.mysql of host web1: "true"
  disk.fails-requests on shop.test: clear
  fpm php8.4-fpm.service: there
  host web1: there
  http.assets-missing on shop.test: clear
  http.bad-gateway on shop.test: clear
  http.broken-page on shop.test: clear
  http.endless-redirect on shop.test: clear
  http.error-page on shop.test: clear
  http.failed-requests on shop.test: clear
  http.installer on shop.test: clear
  http.no-answer on shop.test: clear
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
  process.astray on web1: clear
  process.heavy-io on web1: clear
  process.importing on web1: clear
  process.runaway on web1: clear
  process.runners-overlap on web1: clear
  redis redis-server: there
  scheduler.late on shop.test: clear
  scheduler.old-rows on shop.test: clear
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.database-errors on shop.test: clear
  site.failing-writes on shop.test: clear
  site.not-served on shop.test: clear
  the calls of db.list_servers: "4"
  the calls of host.describe: "4"
  the calls of host.processes: "1"
  the calls of http.probe: "1"
  the calls of http.view: "1"
  the calls of php.list_pools: "4"
  the calls of redis.list_servers: "4"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.replies: "1"
  the calls of web.upstream_errors: "1"
  the calls of wp.cron: "2"
  the calls of wp.errors: "1"
  the calls of wp.list_sites: "4"
  the calls of wp.scheduler: "1"
  the calls of wp.set_runner: "1"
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
  the proposal of add-cron-runner: snapshot [], do [wp.set_runner(true)], undo [wp.set_runner(false)], validations 1, edits 0, cautions 1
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
  web.supported of site blog.test: "true"
  web.supported of site odd.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver nginx: "true"
  web.workers-crash on shop.test: clear
  webserver nginx: there
  wordpress.wp_cli of host web1: "true"
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.settings-unknown on shop.test: clear
started_at: "2026-12-29T11:34:17.474753843Z"
run: 268fa3728234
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
      at: "2026-12-29T11:34:16.980792045Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:34:16.980792045Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:34:16.980792045Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:34:16.980792045Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:34:15.347543398Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:34:15.347543398Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:34:15.347543398Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:15.347543398Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:34:15.347543398Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:34:15.347543398Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:34:15.347543398Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:15.347543398Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    changed_at:
      value: 1798544047
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:34:14.895890961Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:34:14.895890961Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:34:14.895890961Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:14.895890961Z"
    hostname:
      value: eval-26216
      certainty: verified
      at: "2026-12-29T11:34:14.895890961Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:34:14.895890961Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:34:14.895890961Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:34:14.895890961Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:34:14.895890961Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:34:14.895890961Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:34:14.895890961Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:14.895890961Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:14.895890961Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.895890961Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:15.358054091Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:15.347543398Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.895890961Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.895890961Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:14.895890961Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:15.48966081Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:15.489607111Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:34:15.39249727Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:15.358054091Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:34:15.358054091Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:34:15.358054091Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:34:15.358054091Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:34:16.139084378Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:34:16.980792045Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:34:16.139084378Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798544046
      certainty: inferred
      at: "2026-12-29T11:34:15.489607111Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:34:15.489607111Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:15.489607111Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:15.489607111Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:34:15.489607111Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:34:15.489607111Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:34:15.489607111Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:34:15.489607111Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:34:17.622678944Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-26216","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798544057}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:34:17.801893439Z"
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
  at: "2026-12-29T11:34:17.987495688Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798544047}}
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
  at: "2026-12-29T11:34:18.032115449Z"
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
  at: "2026-12-29T11:34:18.071909014Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544046,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T11:34:18.103010641Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mariadb.service","flavour":"mariadb","running":true,"login":true,"version":"11.8.9-MariaDB-0+deb13u1 from Debian","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:34:19.085822463Z"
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
  at: "2026-12-29T11:34:19.32395402Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":200,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"link\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.scheduler
  args:
    late: 3600
    retention: 3456000
  changes: 0
  at: "2026-12-29T11:34:20.246290522Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T11:34:20.363750852Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.171","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.201","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.205","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  tool: wp.cron
  args:
    late: 900
  changes: 0
  at: "2026-12-29T11:34:20.512739676Z"
  exit: 0
  stdout: |
    {"schedules":{"blog":"shop.test","events":7,"size":1188,"overdue":2,"oldest":1798454058,"spawned":0}}
    {"hooks":{"name":"publish_future_post","events":1,"blog":"shop.test"}}
    {"disabled":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T11:34:21.243331915Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.08,"demand":0.08,"io_stall":0.03}
    {"memory":25273536512,"available":23762329600,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":40,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":129519616,"io":0,"blocked":0.0,"oldest":14,"newest":14}}
    {"groups":{"name":"systemd-journal","role":"other","user":"root","site":"","pid":19,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.05,"demand":0.05,"memory":3141632,"io":554165,"blocked":0.0,"oldest":15,"newest":15}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":25137152,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":25014272,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":2,"cpu":0.01,"demand":0.01,"memory":25042944,"io":0,"serving":0.01}}
    {"pools":{"name":"www","worker_memory":7913472}}
    {"pools":{"name":"odd","worker_memory":12689408}}
    {"pools":{"name":"shop","worker_memory":12582912}}
    {"pools":{"name":"blog","worker_memory":12570624}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798543157
  changes: 0
  at: "2026-12-29T11:34:21.448534946Z"
  exit: 0
  stdout: |
    {"total":11,"unattributed":0,"served_at":0}
    {"from":1798543155,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798543157
  changes: 0
  at: "2026-12-29T11:34:21.601342766Z"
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
    since: 1798543157
  changes: 0
  at: "2026-12-29T11:34:22.067844972Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:34:22.118664658Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-26216","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798544062}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:34:22.330620629Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544046,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:34:22.551897426Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544046,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:34:22.652542521Z"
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
  at: "2026-12-29T11:34:22.852358426Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798544047}}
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
  at: "2026-12-29T11:34:23.096565025Z"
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
  at: "2026-12-29T11:34:23.343265273Z"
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
  at: "2026-12-29T11:34:23.827572131Z"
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
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:34:23.896674886Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-26216","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798544063}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:34:24.086753861Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544046,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:34:24.316072802Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544046,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:34:24.421782496Z"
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
  at: "2026-12-29T11:34:24.599176614Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798544047}}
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
  at: "2026-12-29T11:34:24.824405233Z"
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
  at: "2026-12-29T11:34:25.021138972Z"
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
  at: "2026-12-29T11:34:25.632044216Z"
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
  tool: wp.set_runner
  args:
    wanted: true
  changes: 0
  at: "2026-12-29T11:34:27.033336089Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 1
  at: "2026-12-29T11:34:28.038047334Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-26216","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798544068}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T11:34:28.240121752Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544046,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T11:34:28.526661919Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544046,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 1
  at: "2026-12-29T11:34:28.579402887Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 1
  at: "2026-12-29T11:34:28.671087792Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798544047}}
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
  changes: 1
  at: "2026-12-29T11:34:28.789872326Z"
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
  changes: 1
  at: "2026-12-29T11:34:28.896822125Z"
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
  changes: 1
  at: "2026-12-29T11:34:29.338121241Z"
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
  tool: wp.cron
  args:
    late: 900
  changes: 1
  at: "2026-12-29T11:34:29.918593447Z"
  exit: 0
  stdout: |
    {"schedules":{"blog":"shop.test","events":6,"size":1046,"overdue":0,"oldest":0,"spawned":0}}
    {"hooks":{"name":"wp_update_themes","events":1,"blog":"shop.test"}}
    {"disabled":true}
    {"runners":{"file":"/etc/systemd/system/wpdoctor-cron-shop.test.service"}}
