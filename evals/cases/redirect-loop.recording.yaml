format: 1
fault:
  site: shop.test
  subject: shop.test
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "false"
  database mysql: there
  db.admin of database mysql: "true"
  db.mysql of host web1: "true"
  disk.fails-requests on shop.test: clear
  fpm php8.4-fpm.service: there
  host web1: there
  http.assets-missing on shop.test: clear
  http.bad-gateway on shop.test: clear
  http.broken-page on shop.test: clear
  http.endless-redirect on shop.test: fired for shop.test
  http.error-page on shop.test: clear
  http.failed-requests on shop.test: clear
  http.installer on shop.test: clear
  http.no-answer on shop.test: clear
  http.past-errors on shop.test: clear
  http.php-unproven on shop.test: fired for shop.test
  http.php-unreachable on shop.test: clear
  http.server-errors on shop.test: clear
  http.slow on shop.test: clear
  http.turned-away on shop.test: fired for shop.test
  http.upstream-errors on shop.test: clear
  init.systemd of host web1: "true"
  outside.cdn-fails on shop.test: clear
  outside.origin-answers on shop.test: clear
  outside.unreachable on shop.test: clear
  outside.wrong-address on shop.test: clear
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site legacy.test: "false"
  php.fpm of site news.test: "true"
  php.fpm of site shop.test: "true"
  pool blog: there
  pool news: there
  pool shop: there
  pool www: there
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis.no-answer on shop.test: skipped
  redis.refuses-writes on shop.test: skipped
  redis.shared-keys on shop.test: clear
  site blog.test: there
  site legacy.test: there
  site news.test: there
  site shop.test: there
  site.database-errors on shop.test: clear
  site.failing-writes on shop.test: clear
  site.not-served on shop.test: clear
  site.redirects-fight on shop.test: fired for shop.test
  the calls of db.list_servers: "1"
  the calls of host.describe: "1"
  the calls of http.probe: "1"
  the calls of http.view: "1"
  the calls of php.list_pools: "1"
  the calls of redis.list_servers: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.ping_upstream: "1"
  the calls of web.replies: "1"
  the calls of web.upstream_errors: "1"
  the calls of wp.database: "1"
  the calls of wp.errors: "1"
  the calls of wp.list_sites: "1"
  the database of site blog.test: local (verified)
  the database of site legacy.test: local (verified)
  the database of site news.test: local (verified)
  the database of site shop.test: local (verified)
  the fpm of pool blog: php8.4-fpm.service (verified)
  the fpm of pool news: php8.4-fpm.service (verified)
  the fpm of pool shop: php8.4-fpm.service (verified)
  the fpm of pool www: php8.4-fpm.service (verified)
  the pool of site blog.test: php8.4-fpm.service/blog (verified)
  the pool of site news.test: php8.4-fpm.service/news (verified)
  the pool of site shop.test: php8.4-fpm.service/shop (verified)
  the webserver of site blog.test: apache (verified)
  the webserver of site legacy.test: apache (verified)
  the webserver of site news.test: apache (verified)
  the webserver of site shop.test: apache (verified)
  web.access_log of site blog.test: "true"
  web.access_log of site legacy.test: "true"
  web.access_log of site news.test: "true"
  web.access_log of site shop.test: "true"
  web.apache of host web1: "true"
  web.htaccess-rejected on shop.test: clear
  web.limit-reached on shop.test: clear
  web.nginx of host web1: "false"
  web.supported of site blog.test: "true"
  web.supported of site legacy.test: "true"
  web.supported of site news.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver apache: "true"
  web.workers-crash on shop.test: clear
  webserver apache: there
  wordpress.wp_cli of host web1: "false"
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.settings-unknown on shop.test: clear
started_at: "2026-12-27T11:52:35.964568573Z"
run: b52ab74cc1e8
inventory:
- host: web1
  kind: database
  key: local
  name: mysql
  adapter: mysql-mariadb
  facts:
    flavour:
      value: mysql
      certainty: verified
      at: "2026-12-27T11:52:30.88260385Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-27T11:52:30.88260385Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-27T11:52:30.88260385Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:30.88260385Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-27T11:52:30.88260385Z"
    unit:
      value: mysql.service
      certainty: verified
      at: "2026-12-27T11:52:30.88260385Z"
    version:
      value: "8.4.2"
      certainty: verified
      at: "2026-12-27T11:52:30.88260385Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:30.88260385Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    changed_at:
      value: 1798372335
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-27T11:52:30.160291605Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-27T11:52:30.160291605Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-27T11:52:30.160291605Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-27T11:52:30.160291605Z"
    hostname:
      value: eval-32260
      certainty: verified
      at: "2026-12-27T11:52:30.160291605Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-27T11:52:30.160291605Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-27T11:52:30.160291605Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-27T11:52:30.160291605Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-27T11:52:30.160291605Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-27T11:52:30.160291605Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-27T11:52:30.160291605Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-27T11:52:30.160291605Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-27T11:52:30.160291605Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:30.160291605Z"
    cache.redis:
      value: false
      certainty: verified
      at: "2026-12-27T11:52:30.73718079Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:30.88260385Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:30.160291605Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:30.160291605Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:30.160291605Z"
    web.apache:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:31.368730346Z"
    web.nginx:
      value: false
      certainty: verified
      at: "2026-12-27T11:52:31.36853114Z"
    wordpress.wp_cli:
      value: false
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/news
  name: news
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/news.conf
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    listen:
      value: /run/php/php8.4-fpm-news.sock
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    manager:
      value: ondemand
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    user:
      value: news
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-27T11:52:31.220220507Z"
- host: web1
  kind: site
  key: /srv/clients/news
  name: news.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/apache2/news.access.log
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    config:
      value: /srv/clients/news/wp-config.php
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    content:
      value: /srv/clients/news/wp-content
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    core:
      value: /srv/clients/news
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    db_name:
      value: news
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    error_log:
      value: /var/log/apache2/news.error.log
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    owner:
      value: news
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    path:
      value: /srv/clients/news
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-27T11:52:34.771832691Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    real_path:
      value: /srv/clients/news
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-27T11:52:34.771832691Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-27T11:52:34.771832691Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-news.sock
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    user:
      value: news
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    vhost:
      value: /etc/apache2/sites-available/news.test.conf
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    pool:
      value: php8.4-fpm.service/news
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
- host: web1
  kind: site
  key: /srv/old sites/legacy
  name: legacy.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/apache2/legacy.access.log
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    config:
      value: /srv/old sites/legacy/wp-config.php
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    content:
      value: /srv/old sites/legacy/wp-content
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    core:
      value: /srv/old sites/legacy
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    db_name:
      value: legacy
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    error_log:
      value: /var/log/apache2/legacy.error.log
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    handler:
      value: mod_php
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    owner:
      value: legacy
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    path:
      value: /srv/old sites/legacy
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-27T11:52:34.771832691Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    real_path:
      value: /srv/old sites/legacy
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-27T11:52:34.771832691Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-27T11:52:34.771832691Z"
    upstream_local:
      value: false
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    upstream_open:
      value: false
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    upstreams:
      value: []
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    vhost:
      value: /etc/apache2/sites-available/legacy.test.conf
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
  capabilities:
    php.fpm:
      value: false
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/apache2/other_vhosts_access.log
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    aliases:
      value:
      - www.blog.test
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    error_log:
      value: /var/log/apache2/error.log
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-27T11:52:34.771832691Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-27T11:52:34.771832691Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-27T11:52:34.771832691Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    vhost:
      value: /etc/apache2/sites-available/blog.test.conf
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/apache2/shop.access.log
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    error_log:
      value: /var/log/apache2/shop.error.log
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      - active: true
        name: checkout
        version: "3.2.1"
      - active: false
        name: coupons
        version: "0.9"
      certainty: verified
      at: "2026-12-27T11:52:34.771832691Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-27T11:52:34.771832691Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-27T11:52:32.795631556Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-27T11:52:34.771832691Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    vhost:
      value: /etc/apache2/sites-available/shop.test.conf
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-27T11:52:32.795631556Z"
- host: web1
  kind: webserver
  key: apache
  name: apache
  adapter: apache
  facts:
    changed_at:
      value: 1798372334
      certainty: verified
      at: "2026-12-27T11:52:31.368730346Z"
    config:
      value: /etc/apache2/apache2.conf
      certainty: verified
      at: "2026-12-27T11:52:31.368730346Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:31.368730346Z"
    supported:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:31.368730346Z"
    unit:
      value: apache2.service
      certainty: verified
      at: "2026-12-27T11:52:31.368730346Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-news.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-27T11:52:31.368730346Z"
    version:
      value: "2.4.71"
      certainty: verified
      at: "2026-12-27T11:52:31.368730346Z"
  capabilities:
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-27T11:52:31.368730346Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-27T11:52:36.33369759Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-32260","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798372356}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-27T11:52:36.832502011Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-27T11:52:36.986527947Z"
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
  at: "2026-12-27T11:52:37.111139427Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mysql.service","flavour":"mysql","running":true,"login":true,"version":"8.4.2","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: "2026-12-27T11:52:37.387525046Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798372335}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":true,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"news","file":"/etc/php/8.4/fpm/pool.d/news.conf","generated":false,"user":"news","listen":"/run/php/php8.4-fpm-news.sock","listening":true,"manager":"ondemand","max_children":5}}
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
  at: "2026-12-27T11:52:37.467288869Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":true}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798372334,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-news.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-27T11:52:38.583738091Z"
  exit: 0
  stdout: |
    {"wp_cli":false}
    {"sites":{"key":"/var/www/html","domain":"localhost","aliases":[],"root":"/var/www/html","real_root":"/var/www/html","owner":"root","user":"www-data","server":"apache","supported":true,"front":"","handler":"mod_php","file":"/etc/apache2/sites-available/000-default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":[],"upstream_open":false,"upstream_local":false,"error_log":"/var/log/apache2/error.log","access_log":"/var/log/apache2/access.log","installed":false,"layout":"","core":"","config":"","content":"","version":"","settings":"missing","multisite":"","db_name":"","table_prefix":"","db_host":"","db_port":"","db_server":"","db_local":"","redis_server":"","redis_database":"","redis_prefix":"","redis_in_use":"","redis_keys":""}}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":["www.blog.test"],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"apache","supported":true,"front":"","handler":"fpm","file":"/etc/apache2/sites-available/blog.test.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/apache2/error.log","access_log":"/var/log/apache2/other_vhosts_access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/srv/old sites/legacy","domain":"legacy.test","aliases":[],"root":"/srv/old sites/legacy","real_root":"/srv/old sites/legacy","owner":"legacy","user":"www-data","server":"apache","supported":true,"front":"","handler":"mod_php","file":"/etc/apache2/sites-available/legacy.test.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":[],"upstream_open":false,"upstream_local":false,"error_log":"/var/log/apache2/legacy.error.log","access_log":"/var/log/apache2/legacy.access.log","installed":true,"layout":"standard","core":"/srv/old sites/legacy","config":"/srv/old sites/legacy/wp-config.php","content":"/srv/old sites/legacy/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"legacy","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/srv/clients/news","domain":"news.test","aliases":[],"root":"/srv/clients/news","real_root":"/srv/clients/news","owner":"news","user":"news","server":"apache","supported":true,"front":"","handler":"fpm","file":"/etc/apache2/sites-available/news.test.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-news.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/apache2/news.error.log","access_log":"/var/log/apache2/news.access.log","installed":true,"layout":"standard","core":"/srv/clients/news","config":"/srv/clients/news/wp-config.php","content":"/srv/clients/news/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"news","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"apache","supported":true,"front":"","handler":"fpm","file":"/etc/apache2/sites-available/shop.test.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":true,"upstream_local":true,"error_log":"/var/log/apache2/shop.error.log","access_log":"/var/log/apache2/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-27T11:52:38.701086377Z"
  exit: 0
  stdout: "{\"resolves\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":301,\"server\":\"Apache/2.4.71 (Debian)\",\"headers\":[\"date\",\"server\",\"x-redirect-by\",\"location\",\"content-length\",\"content-type\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-27T11:52:40.804660117Z"
  exit: 0
  stdout: |
    {"replies":{"status":301,"seconds":"0.194","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"http://www.shop.test/","loop":"WordPress sends http://shop.test/ to http://www.shop.test/, and the web server or a plugin sends http://www.shop.test/ to http://shop.test/"}}
    {"replies":{"status":301,"seconds":"0.177","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"http://www.shop.test/","loop":"WordPress sends http://shop.test/ to http://www.shop.test/, and the web server or a plugin sends http://www.shop.test/ to http://shop.test/"}}
    {"replies":{"status":301,"seconds":"0.253","bytes":0,"complete":false,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"http://www.shop.test/","loop":"WordPress sends http://shop.test/ to http://www.shop.test/, and the web server or a plugin sends http://www.shop.test/ to http://shop.test/"}}
    {"failed":0}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798371455
  changes: 0
  at: "2026-12-27T11:52:41.803032572Z"
  exit: 0
  stdout: |
    {"total":16,"unattributed":0,"served_at":0}
    {"from":1798371455,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/apache2/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798371455
  changes: 0
  at: "2026-12-27T11:52:42.125559879Z"
  exit: 0
  stdout: |
    {"log":"/var/log/apache2/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798371455
  changes: 0
  at: "2026-12-27T11:52:42.807208649Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-27T11:52:44.859470377Z"
  exit: 0
  stdout: |
    {"answered":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-27T11:52:46.583045465Z"
  exit: 0
  stdout: |
    {"user":"shop"}
    {"error":0,"no_such_host":false,"read_only":false}
    {"home":"http://www.shop.test","siteurl":"http://www.shop.test"}
