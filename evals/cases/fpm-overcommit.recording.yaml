format: 1
fault:
  site: shop.test
  subject: shop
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
  load.cpu-share on web1: clear
  load.cpu-short on web1: clear
  load.site-busy on web1: clear
  memory.held-by-php on web1: clear
  memory.held-by-redis on web1: clear
  memory.killed on web1: clear
  memory.killed-database on web1: clear
  memory.killed-redis on web1: clear
  memory.killed-worker on web1: clear
  memory.low on web1: clear
  memory.overcommitted on web1: fired for shop
  memory.site-share on web1: clear
  memory.stopped-php on web1: clear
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
  redis.no-limit on redis-server: clear
  site blog.test: there
  site odd.test: there
  site shop.test: there
  site.new-errors on shop.test after the change: clear
  site.php-answers on shop.test after the change: skipped
  site.php-unproven on shop.test after the change: skipped
  site.serving on shop.test after the change: fired for shop.test
  site.still-failing on shop.test after the change: clear
  the calls of db.list_servers: "4"
  the calls of host.describe: "4"
  the calls of host.kernel_log: "1"
  the calls of host.processes: "1"
  the calls of host.wait: "2"
  the calls of http.probe: "2"
  the calls of php.list_pools: "4"
  the calls of php.read_options: "3"
  the calls of php.reload: "1"
  the calls of php.save_file: "1"
  the calls of php.set_options: "1"
  the calls of redis.list_servers: "4"
  the calls of redis.memory: "1"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.replies: "1"
  the calls of web.upstream_errors: "1"
  the calls of wp.list_sites: "4"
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
  the proposal of set-pool-options: snapshot [php.save_file(/etc/php/8.4/fpm/pool.d/shop.conf, c924770080e1)], do [php.set_options(/etc/php/8.4/fpm/pool.d/shop.conf, shop, ["pm.max_children=49"]) php.reload()], undo [php.restore_file(/etc/php/8.4/fpm/pool.d/shop.conf, c924770080e1) php.reload()], validations 1, edits 1, cautions 0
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
started_at: "2026-12-29T11:26:54.912852551Z"
run: c924770080e1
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
      at: "2026-12-29T11:26:52.097095908Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:26:52.097095908Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:26:52.097095908Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:26:52.097095908Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:26:49.896879445Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:26:49.896879445Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:26:49.896879445Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:49.896879445Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:26:49.896879445Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:26:49.896879445Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:26:49.896879445Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:49.896879445Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    changed_at:
      value: 1798543601
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:26:49.547997506Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:26:49.547997506Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:26:49.547997506Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:49.547997506Z"
    hostname:
      value: eval-29347
      certainty: verified
      at: "2026-12-29T11:26:49.547997506Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:26:49.547997506Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:26:49.547997506Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:26:49.547997506Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:26:49.547997506Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:26:49.547997506Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:26:49.547997506Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:49.547997506Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:49.547997506Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:49.547997506Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:49.877648971Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:49.896879445Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:49.547997506Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:49.547997506Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:49.547997506Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:50.109654244Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.109594885Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:26:49.948164284Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:49.877648971Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:26:49.877648971Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:26:49.877648971Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:26:49.877648971Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:26:50.962951462Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:26:52.097095908Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:26:50.962951462Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798543601
      certainty: inferred
      at: "2026-12-29T11:26:50.109594885Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:26:50.109594885Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:50.109594885Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:50.109594885Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:26:50.109594885Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:26:50.109594885Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:26:50.109594885Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:26:50.109594885Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:26:55.116279549Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-29347","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543615}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:26:55.32757645Z"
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
  at: "2026-12-29T11:26:55.576333847Z"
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
  at: "2026-12-29T11:26:55.757993204Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543613}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":24102}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T11:26:55.758820003Z"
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
  at: "2026-12-29T11:26:55.822549698Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543601,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:26:56.56880654Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: redis
    key: redis-server.service
    name: redis-server
  tool: redis.memory
  changes: 0
  at: "2026-12-29T11:26:56.737384941Z"
  exit: 0
  stdout: |
    {"used":711704,"limit":0,"policy":"noeviction","keys":0,"expiring":0}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798542714
  changes: 0
  at: "2026-12-29T11:26:56.887477262Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-29T11:26:58.283621459Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.00,"demand":0.00,"io_stall":0.02}
    {"memory":25273536512,"available":23874248704,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":128831488,"io":0,"blocked":0.0,"oldest":17,"newest":17}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":15810560,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":2,"cpu":0.00,"demand":0.00,"memory":24813568,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":7905280}}
    {"pools":{"name":"shop","worker_memory":12455936}}
    {"pools":{"name":"blog","worker_memory":7905280}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:26:58.350159026Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-29347","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543618}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:26:58.632702688Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543601,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:26:58.849169718Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543601,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:26:58.958932965Z"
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
  at: "2026-12-29T11:26:59.108187658Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543613}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":24102}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T11:26:59.309714355Z"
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
  at: "2026-12-29T11:26:59.432234004Z"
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
  at: "2026-12-29T11:26:59.804445766Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.read_options
  args:
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    section: shop
  changes: 0
  at: "2026-12-29T11:26:59.934365441Z"
  exit: 0
  stdout: |
    {"lines":{"name":"listen.owner","text":"listen.owner = www-data"}}
    {"lines":{"name":"listen.group","text":"listen.group = www-data"}}
    {"lines":{"name":"pm.max_children","text":"pm.max_children = 24102"}}
    {"lines":{"name":"pm.start_servers","text":"pm.start_servers = 2"}}
    {"lines":{"name":"pm.min_spare_servers","text":"pm.min_spare_servers = 1"}}
    {"lines":{"name":"pm.max_spare_servers","text":"pm.max_spare_servers = 3"}}
    {"digest":"c7727e456aa859b4c6be52c9b3d6cf10cf36e11a598575811ed0b33a95bef13b"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:27:00.033355095Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-29347","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543620}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:27:00.252177287Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543601,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T11:27:00.524916861Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543601,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:27:00.60150823Z"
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
  at: "2026-12-29T11:27:00.769125022Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543613}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":24102}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T11:27:00.906167196Z"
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
  at: "2026-12-29T11:27:01.044588831Z"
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
  at: "2026-12-29T11:27:01.590607392Z"
  exit: 0
  stdout: |
    {"wp_cli":true}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":[],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/blog.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/blog.error.log","access_log":"/var/log/nginx/blog.access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/odd site; `touch x` & it's \"(new)\"","domain":"odd.test","aliases":[],"root":"/var/www/odd site; `touch x` & it's \"(new)\"","real_root":"/var/www/odd site; `touch x` & it's \"(new)\"","owner":"odd","user":"odd","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/odd.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-odd.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/odd.error.log","access_log":"/var/log/nginx/odd.access.log","installed":true,"layout":"standard","core":"/var/www/odd site; `touch x` & it's \"(new)\"","config":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-config.php","content":"/var/www/odd site; `touch x` & it's \"(new)\"/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"odd","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"nginx","supported":true,"front":"","handler":"fpm","file":"/etc/nginx/sites-available/shop.test","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/nginx/shop.error.log","access_log":"/var/log/nginx/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.read_options
  args:
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    section: shop
  changes: 0
  at: "2026-12-29T11:27:01.741963921Z"
  exit: 0
  stdout: |
    {"lines":{"name":"listen.owner","text":"listen.owner = www-data"}}
    {"lines":{"name":"listen.group","text":"listen.group = www-data"}}
    {"lines":{"name":"pm.max_children","text":"pm.max_children = 24102"}}
    {"lines":{"name":"pm.start_servers","text":"pm.start_servers = 2"}}
    {"lines":{"name":"pm.min_spare_servers","text":"pm.min_spare_servers = 1"}}
    {"lines":{"name":"pm.max_spare_servers","text":"pm.max_spare_servers = 3"}}
    {"digest":"c7727e456aa859b4c6be52c9b3d6cf10cf36e11a598575811ed0b33a95bef13b"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.save_file
  args:
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    id: c924770080e1
  changes: 0
  at: "2026-12-29T11:27:01.895985454Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/c924770080e1/php8.4-fpm.service-shop.conf"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.set_options
  args:
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    section: shop
    options:
    - pm.max_children=49
  changes: 1
  at: "2026-12-29T11:27:02.024656825Z"
  exit: 0
  stdout: |
    {"file":"/etc/php/8.4/fpm/pool.d/shop.conf"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.reload
  changes: 2
  at: "2026-12-29T11:27:04.274339129Z"
  exit: 0
  stdout: |
    {"reloaded":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 3
  at: "2026-12-29T11:27:05.085764154Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-29347","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798543625}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T11:27:05.516857486Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543601,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-29T11:27:05.915672917Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798543601,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-29T11:27:06.003207744Z"
  exit: 0
  stdout: |
    {"found":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 3
  at: "2026-12-29T11:27:06.147840285Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798543622}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"odd","file":"/etc/php/8.4/fpm/pool.d/odd.conf","generated":false,"user":"odd","listen":"/run/php/php8.4-fpm-odd.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":true,"manager":"dynamic","max_children":49}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":true,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 3
  at: "2026-12-29T11:27:06.280041775Z"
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
  changes: 3
  at: "2026-12-29T11:27:06.393603215Z"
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
  changes: 3
  at: "2026-12-29T11:27:06.745572245Z"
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
  changes: 3
  at: "2026-12-29T11:27:08.042623347Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.803","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.116","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  changes: 3
  at: "2026-12-29T11:27:11.078713176Z"
  exit: 0
  stdout: |
    {"ended":1798543631}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-29T11:27:16.100951746Z"
  exit: 0
  stdout: |
    {"ended":1798543636}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-29T11:27:17.253671239Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.205","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.066","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.216","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798543631
  changes: 3
  at: "2026-12-29T11:27:17.602110846Z"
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
    since: 1798543614
  changes: 3
  at: "2026-12-29T11:27:17.976403034Z"
  exit: 0
  stdout: |
    {"total":17,"unattributed":0,"served_at":0}
    {"from":1798543610,"every":5,"counts":[0,0,0,0,0,0]}
    {"log":"/var/log/nginx/shop.access.log"}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.read_options
  args:
    file: /etc/php/8.4/fpm/pool.d/shop.conf
    section: shop
  changes: 3
  at: "2026-12-29T11:27:18.116312341Z"
  exit: 0
  stdout: |
    {"lines":{"name":"listen.owner","text":"listen.owner = www-data"}}
    {"lines":{"name":"listen.group","text":"listen.group = www-data"}}
    {"lines":{"name":"pm.max_children","text":"pm.max_children = 49"}}
    {"lines":{"name":"pm.start_servers","text":"pm.start_servers = 2"}}
    {"lines":{"name":"pm.min_spare_servers","text":"pm.min_spare_servers = 1"}}
    {"lines":{"name":"pm.max_spare_servers","text":"pm.max_spare_servers = 3"}}
    {"digest":"b6a862c2ce9b4d0d7fb0339d44c0d43c0f8fd10b27aab6f9dfead945012c18e7"}
