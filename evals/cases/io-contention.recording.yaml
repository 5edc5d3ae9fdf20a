format: 1
fault:
  site: shop.test
  subject: gzip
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
  process.heavy-io on web1: fired for gzip, dd
  process.heavy-io on web1 after the change: clear
  process.importing on web1: clear
  process.runaway on web1: clear
  process.runaway on web1 after the change: clear
  process.runners-overlap on web1: clear
  redis redis-server: there
  site blog.test: there
  site odd.test: there
  site shop.test: there
  the calls of db.list_servers: "1"
  the calls of host.describe: "1"
  the calls of host.processes: "2"
  the calls of host.set_priority: "1"
  the calls of php.list_pools: "1"
  the calls of redis.list_servers: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of wp.list_sites: "1"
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
  the proposal of lower-priority: snapshot [], do [host.set_priority(gzip, root, 19)], undo [host.set_priority(gzip, root, 0)], validations 1, edits 0, cautions 0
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
started_at: "2026-12-29T11:40:57.746119625Z"
run: f936dcef8f2f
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
      at: "2026-12-29T11:40:55.345013578Z"
    path:
      value: /var/www/shop-backup
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
    shares_database_with:
      value:
      - shop.test
      certainty: inferred
      at: "2026-12-29T11:40:55.345013578Z"
    shares_redis_with:
      value: []
      certainty: inferred
      at: "2026-12-29T11:40:55.345013578Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:40:55.345013578Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
- host: web1
  kind: database
  key: local
  name: mariadb
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mariadb
      certainty: verified
      at: "2026-12-29T11:40:52.099664749Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T11:40:52.099664749Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T11:40:52.099664749Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:52.099664749Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T11:40:52.099664749Z"
    unit:
      value: mariadb.service
      certainty: verified
      at: "2026-12-29T11:40:52.099664749Z"
    version:
      value: 11.8.9-MariaDB-0+deb13u1 from Debian
      certainty: verified
      at: "2026-12-29T11:40:52.099664749Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:52.099664749Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    changed_at:
      value: 1798544438
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T11:40:51.311178937Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T11:40:51.311178937Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T11:40:51.311178937Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:51.311178937Z"
    hostname:
      value: eval-18796
      certainty: verified
      at: "2026-12-29T11:40:51.311178937Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T11:40:51.311178937Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T11:40:51.311178937Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T11:40:51.311178937Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T11:40:51.311178937Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T11:40:51.311178937Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T11:40:51.311178937Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:51.311178937Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:51.311178937Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:51.311178937Z"
    cache.redis:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:52.193700507Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:52.099664749Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:51.311178937Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:51.311178937Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:51.311178937Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:52.354892662Z"
    web.nginx:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:52.354834344Z"
    wordpress.wp_cli:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/odd
  name: odd
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/odd.conf
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    listen:
      value: /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T11:40:52.167972199Z"
- host: web1
  kind: redis
  key: redis-server.service
  name: redis-server
  adapter: redis
  facts:
    running:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:52.193700507Z"
    sockets:
      value:
      - 127.0.0.1:6379
      certainty: verified
      at: "2026-12-29T11:40:52.193700507Z"
    unit:
      value: redis-server.service
      certainty: verified
      at: "2026-12-29T11:40:52.193700507Z"
    version:
      value: "8.0.2"
      certainty: verified
      at: "2026-12-29T11:40:52.193700507Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/blog.access.log
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    error_log:
      value: /var/log/nginx/blog.error.log
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    vhost:
      value: /etc/nginx/sites-available/blog.test
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
- host: web1
  kind: site
  key: /var/www/odd site; `touch x` & it's "(new)"
  name: odd.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/odd.access.log
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    config:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-config.php
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    content:
      value: /var/www/odd site; `touch x` & it's "(new)"/wp-content
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    core:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    db_name:
      value: odd
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    error_log:
      value: /var/log/nginx/odd.error.log
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
    owner:
      value: odd
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    real_path:
      value: /var/www/odd site; `touch x` & it's "(new)"
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-odd.sock
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    user:
      value: odd
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    vhost:
      value: /etc/nginx/sites-available/odd.test
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    pool:
      value: php8.4-fpm.service/odd
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/shop.access.log
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    error_log:
      value: /var/log/nginx/shop.error.log
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    served_by:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T11:40:53.402738416Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T11:40:55.345013578Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    vhost:
      value: /etc/nginx/sites-available/shop.test
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
    webserver:
      value: nginx
      certainty: verified
      at: "2026-12-29T11:40:53.402738416Z"
- host: web1
  kind: webserver
  key: nginx
  name: nginx
  adapter: nginx
  facts:
    changed_at:
      value: 1798544438
      certainty: inferred
      at: "2026-12-29T11:40:52.354834344Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-29T11:40:52.354834344Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-29T11:40:52.354834344Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:40:52.354834344Z"
    unit:
      value: nginx.service
      certainty: inferred
      at: "2026-12-29T11:40:52.354834344Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-odd.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: inferred
      at: "2026-12-29T11:40:52.354834344Z"
    version:
      value: "1.26.3"
      certainty: inferred
      at: "2026-12-29T11:40:52.354834344Z"
  capabilities:
    web.supported:
      value: true
      certainty: inferred
      at: "2026-12-29T11:40:52.354834344Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T11:40:58.371014171Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-18796","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798544458}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T11:40:59.252742044Z"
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
  at: "2026-12-29T11:40:59.526383405Z"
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
  at: "2026-12-29T11:40:59.568265354Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798544438}}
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
  at: "2026-12-29T11:40:59.568297082Z"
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
  at: "2026-12-29T11:40:59.92396301Z"
  exit: 0
  stdout: |
    {"nginx":true,"apache":false}
    {"servers":{"name":"nginx","unit":"nginx.service","version":"1.26.3","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798544438,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-odd.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T11:41:01.818831594Z"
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
  tool: host.processes
  changes: 0
  at: "2026-12-29T11:41:04.004693132Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.17,"demand":0.48,"io_stall":0.03}
    {"memory":25273536512,"available":23022002176,"swapped":0}
    {"groups":{"name":"gzip","role":"archive","user":"root","site":"","pid":1042,"parent":"sh","nice":0,"astray":"","processes":1,"cpu":0.16,"demand":0.47,"memory":618496,"io":0,"blocked":0.0,"oldest":7,"newest":7}}
    {"groups":{"name":"dd","role":"archive","user":"root","site":"","pid":1427,"parent":"sh","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":1163264,"io":9162315,"blocked":0.0,"oldest":1,"newest":1}}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":128913408,"io":0,"blocked":0.0,"oldest":25,"newest":25}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":25124864,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":25006080,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":2,"cpu":0.00,"demand":0.00,"memory":24911872,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":12681216}}
    {"pools":{"name":"shop","worker_memory":12468224}}
    {"pools":{"name":"blog","worker_memory":12566528}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.set_priority
  args:
    program: gzip
    user: root
    nice: 19
  changes: 0
  at: "2026-12-29T11:41:04.466070079Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 1
  at: "2026-12-29T11:41:07.070694709Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.11,"demand":0.47,"io_stall":0.02}
    {"memory":25273536512,"available":23014518784,"swapped":0}
    {"groups":{"name":"gzip","role":"archive","user":"root","site":"","pid":1042,"parent":"sh","nice":19,"astray":"","processes":1,"cpu":0.11,"demand":0.47,"memory":618496,"io":0,"blocked":0.0,"oldest":10,"newest":10}}
    {"groups":{"name":"dd","role":"archive","user":"root","site":"","pid":1614,"parent":"sh","nice":19,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":180224,"io":0,"blocked":0.0,"oldest":0,"newest":0}}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":41,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":128913408,"io":0,"blocked":0.0,"oldest":28,"newest":28}}
    {"groups":{"name":"sh","role":"other","user":"root","site":"","pid":1040,"parent":"systemd","nice":19,"astray":"","processes":3,"cpu":0.00,"demand":0.00,"memory":344064,"io":32263877,"blocked":0.0,"oldest":10,"newest":10}}
    {"sites":{"name":"odd.test","processes":2,"cpu":0.00,"demand":0.00,"memory":25124864,"io":0,"serving":0.00}}
    {"sites":{"name":"blog.test","processes":2,"cpu":0.00,"demand":0.00,"memory":25006080,"io":0,"serving":0.00}}
    {"sites":{"name":"shop.test","processes":2,"cpu":0.00,"demand":0.00,"memory":24911872,"io":0,"serving":0.00}}
    {"pools":{"name":"www","worker_memory":7909376}}
    {"pools":{"name":"odd","worker_memory":12681216}}
    {"pools":{"name":"shop","worker_memory":12468224}}
    {"pools":{"name":"blog","worker_memory":12566528}}
