format: 1
fault:
  site: shop.test
  subject: opcache.enable
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.defeated on shop.test: clear
  cache.redis of host web1: "true"
  copy /var/www/shop-backup: there
  database mariadb: there
  db.admin of database mariadb: "true"
  db.busy on shop.test: clear
  db.lock-waiters on shop.test: clear
  db.mysql of host web1: "true"
  db.repeated-scan on shop.test: clear
  db.scan-holds-workers on shop.test: clear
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
  perf.evenly-slow on shop.test: fired for shop.test
  perf.slow-part on shop.test: clear
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site odd.test: "true"
  php.fpm of site shop.test: "true"
  php.opcache-short on shop.test: fired for opcache.enable
  php.opcache-short on shop.test after the change: clear
  pool blog: there
  pool odd: there
  pool shop: there
  pool www: there
  pool.exhausted on shop.test: clear
  pool.limit-logged on shop.test: clear
  pool.neighbour-busy on shop.test: clear
  pool.not-listening on shop.test: clear
  pool.waits-for-file on shop.test: clear
  pool.waits-for-itself on shop.test: clear
  pool.waits-for-session on shop.test: clear
  pool.waits-outside on shop.test: clear
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis redis-server: there
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.calls-itself on shop.test: skipped
  site.calls-out on shop.test: skipped
  site.database-errors on shop.test: clear
  site.failing-writes on shop.test: clear
  site.new-errors on shop.test after the change: clear
  site.not-served on shop.test: clear
  site.php-answers on shop.test after the change: skipped
  site.php-unproven on shop.test after the change: skipped
  site.serving on shop.test after the change: fired for shop.test
  site.starts-session on shop.test: skipped
  site.still-failing on shop.test after the change: clear
  the calls of config.read: "3"
  the calls of config.write: "1"
  the calls of db.activity: "1"
  the calls of db.list_servers: "4"
  the calls of host.describe: "4"
  the calls of host.wait: "2"
  the calls of http.probe: "3"
  the calls of http.revisit: "1"
  the calls of http.view: "1"
  the calls of php.list_pools: "4"
  the calls of php.log: "1"
  the calls of php.reload: "1"
  the calls of php.watch_pool: "1"
  the calls of php.watch_waits: "1"
  the calls of redis.list_servers: "4"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.replies: "2"
  the calls of web.upstream_errors: "2"
  the calls of wp.errors: "1"
  the calls of wp.list_sites: "4"
  the calls of wp.options: "1"
  the calls of wp.php: "4"
  the calls of wp.profile: "1"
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
  the proposal of set-php-option: snapshot [], do [config.write(/etc/php/8.4/fpm/conf.d/zz-wpdoctor-options.ini, ["opcache.enable = 1"]) php.reload()], undo [config.write(/etc/php/8.4/fpm/conf.d/zz-wpdoctor-options.ini, []) php.reload()], validations 2, edits 1, cautions 0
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
  wp.autoload-large on shop.test: clear
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.settings-unknown on shop.test: clear
started_at: "2026-12-29T11:29:05.246285923Z"
run: ad8db5b71995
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
      at: "2026-12-29T11:29:03.184767238Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:29:03.184767238Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:29:03.184767238Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:29:03.184767238Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:29:02.128553823Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:29:02.128553823Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:29:02.128553823Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.128553823Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:29:02.128553823Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:29:02.128553823Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:29:02.128553823Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.128553823Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    changed_at:
      value: 1798543735
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:29:01.818402839Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:29:01.818402839Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:29:01.818402839Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:01.818402839Z"
    hostname:
      value: eval-8458
      certainty: verified
      at: "2026-12-29T11:29:01.818402839Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:29:01.818402839Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:29:01.818402839Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:29:01.818402839Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:29:01.818402839Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:29:01.818402839Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:29:01.818402839Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:01.818402839Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:01.818402839Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:01.818402839Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.105784952Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.128553823Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:01.818402839Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:01.818402839Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:01.818402839Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:02.209947749Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.209904346Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:29:02.142196562Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.105784952Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:29:02.105784952Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:29:02.105784952Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:29:02.105784952Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:29:02.526603876Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:29:03.184767238Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:29:02.526603876Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543735
      certainty: inferred
      at: "2026-12-29T11:29:02.209904346Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:29:02.209904346Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:29:02.209904346Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:29:02.209904346Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:29:02.209904346Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:29:02.209904346Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:29:02.209904346Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:29:02.209904346Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:29:05.499112888Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-8458","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543745}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:29:05.767212689Z"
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
  at: "2026-12-29T11:29:05.944060065Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543743}}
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
  at: "2026-12-29T11:29:05.984451544Z"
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
  at: "2026-12-29T11:29:06.022044754Z"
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
  at: "2026-12-29T11:29:06.102330558Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543735,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:29:07.019392238Z"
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
  at: "2026-12-29T11:29:07.858655795Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":200,\"server\":\"nginx\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"link\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T11:29:09.236847504Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.655","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.320","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.511","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798542845
  changes: 0
  at: "2026-12-29T11:29:10.074967868Z"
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
    since: 1798542845
  changes: 0
  at: "2026-12-29T11:29:10.145628549Z"
  exit: 0
  stdout: |
    {"total":15,"unattributed":0,"served_at":0}
    {"from":1798542845,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: database
    key: local
    name: mariadb
  tool: db.activity
  args:
    schema: shop
  changes: 0
  at: "2026-12-29T11:29:10.422368948Z"
  exit: 0
  stdout: |
    {"samples":10,"running":0.00}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798542845
  changes: 0
  at: "2026-12-29T11:29:10.903258323Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_pool
  changes: 0
  at: "2026-12-29T11:29:11.130873113Z"
  exit: 0
  stdout: |
    {"listening":true}
    {"samples":[{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":2,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":1,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0},{"busy":0,"queued":0}]}
    {"seconds":3.6,"requests":4,"busy":0.60,"on_cpu":0.60,"host_idle":0.01}
    {"worker_memory":26607616}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.options
  changes: 0
  at: "2026-12-29T11:29:11.459612806Z"
  exit: 0
  stdout: |
    {"autoloaded":116,"autoloaded_size":37101}
    {"largest":{"name":"_transient_wp_core_block_css_files","size":20315}}
    {"largest":{"name":"_transient_wp_styles_for_blocks","size":10690}}
    {"largest":{"name":"wp_user_roles","size":3133}}
    {"largest":{"name":"cron","size":1046}}
    {"largest":{"name":"widget_block","size":890}}
    {"plugin_updates":0,"indexable":1,"newcomers_become":"none"}
    {"admins":["admin"],"switches":["DISABLE_WP_CRON"],"config_mode":"0640"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-29T11:29:11.706374897Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":0,"opcache_files":0}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798542845
  changes: 0
  at: "2026-12-29T11:29:11.710494627Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.profile
  args:
    page: /
  changes: 0
  at: "2026-12-29T11:29:11.955308273Z"
  exit: 0
  stdout: |
    {"parts":{"name":"twentytwentyfive","seconds":0.001,"database":0.000,"queries":0,"hook":"loading"}}
    {"seconds":0.315,"core":0.308,"core_database":0.006}
    {"database":0.006,"queries":24,"files":408}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.revisit
  args:
    pages:
    - /
  changes: 0
  at: "2026-12-29T11:29:12.489442043Z"
  exit: 0
  stdout: |
    {"pages":{"path":"/","status":200,"cache":"","cookie":""}}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.watch_waits
  changes: 0
  at: "2026-12-29T11:29:12.585063577Z"
  exit: 0
  stdout: |
    {"folders":{"name":"//","workers":"2.4"}}
    {"folders":{"name":"/var/www/shop/","workers":"0.6"}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:29:12.628626625Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-8458","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543752}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:29:12.78909561Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543735,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:29:12.982002122Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543735,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:29:13.043856902Z"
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
  at: "2026-12-29T11:29:13.191737968Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543743}}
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
  at: "2026-12-29T11:29:13.331133691Z"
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
  at: "2026-12-29T11:29:13.454496982Z"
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
  at: "2026-12-29T11:29:14.170257891Z"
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
  tool: wp.php
  changes: 0
  at: "2026-12-29T11:29:14.972536844Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":0,"opcache_files":0}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: config.read
  args:
    file: /etc/php/8.4/fpm/conf.d/zz-wpdoctor-options.ini
  changes: 0
  at: "2026-12-29T11:29:15.003013384Z"
  exit: 0
  stdout: |
    {"has_folder":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:29:15.152279665Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-8458","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543755}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:29:15.751454275Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543735,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:29:16.433388687Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543735,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:29:16.677283537Z"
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
  at: "2026-12-29T11:29:16.998741432Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543743}}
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
  at: "2026-12-29T11:29:17.188766514Z"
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
  at: "2026-12-29T11:29:17.341375472Z"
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
  at: "2026-12-29T11:29:17.86248783Z"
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
  tool: wp.php
  changes: 0
  at: "2026-12-29T11:29:18.40475164Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":0,"opcache_files":0}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: config.read
  args:
    file: /etc/php/8.4/fpm/conf.d/zz-wpdoctor-options.ini
  changes: 0
  at: "2026-12-29T11:29:18.424606929Z"
  exit: 0
  stdout: |
    {"has_folder":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: config.write
  args:
    file: /etc/php/8.4/fpm/conf.d/zz-wpdoctor-options.ini
    lines:
    - opcache.enable = 1
  changes: 0
  at: "2026-12-29T11:29:18.516221694Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.reload
  changes: 1
  at: "2026-12-29T11:29:20.74669402Z"
  exit: 0
  stdout: |
    {"reloaded":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 2
  at: "2026-12-29T11:29:21.105926654Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-8458","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543761}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-29T11:29:21.248495574Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543735,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-29T11:29:21.397361403Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543735,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 2
  at: "2026-12-29T11:29:21.449375837Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 2
  at: "2026-12-29T11:29:21.57956179Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543758}}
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
  changes: 2
  at: "2026-12-29T11:29:21.68424138Z"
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
  changes: 2
  at: "2026-12-29T11:29:21.771841306Z"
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
  changes: 2
  at: "2026-12-29T11:29:22.06427106Z"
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
  tool: http.probe
  args:
    times: 2
  changes: 2
  at: "2026-12-29T11:29:23.024386353Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.610","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.072","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  changes: 2
  at: "2026-12-29T11:29:26.038925861Z"
  exit: 0
  stdout: |
    {"ended":1798543766}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 2
  at: "2026-12-29T11:29:31.048817669Z"
  exit: 0
  stdout: |
    {"ended":1798543771}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 2
  at: "2026-12-29T11:29:31.55927289Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.052","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.052","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.072","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798543766
  changes: 2
  at: "2026-12-29T11:29:31.747323951Z"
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
    since: 1798543745
  changes: 2
  at: "2026-12-29T11:29:31.902543655Z"
  exit: 0
  stdout: |
    {"total":24,"unattributed":0,"served_at":0}
    {"from":1798543745,"every":5,"counts":[0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.php
  changes: 2
  at: "2026-12-29T11:29:32.328820916Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/etc/php/8.4/fpm"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":22883328}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: config.read
  args:
    file: /etc/php/8.4/fpm/conf.d/zz-wpdoctor-options.ini
  changes: 2
  at: "2026-12-29T11:29:32.350086564Z"
  exit: 0
  stdout: |
    {"has_folder":true}
    {"lines":"opcache.enable = 1"}
