format: 1
fault:
  site: shop.test
  subject: php8.4-fpm.service
  pool: shop
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "false"
  database mysql: there
  db.admin of database mysql: "true"
  db.connections-used-up on legacy.test: clear
  db.mysql of host web1: "true"
  db.not-running on legacy.test: clear
  db.page-table-fails on legacy.test: clear
  db.read-only on legacy.test: clear
  db.refuses-site on legacy.test: clear
  db.service-stopped on legacy.test: clear
  db.table-crashed on legacy.test: clear
  db.tables-missing on legacy.test: clear
  db.unnumbered on legacy.test: clear
  disk.fails-requests on legacy.test: clear
  disk.full on web1: clear
  disk.no-inodes on web1: clear
  disk.under-database on web1: clear
  disk.under-php on web1: clear
  disk.under-redis on web1: clear
  disk.under-site on web1: clear
  files.block-requests on legacy.test: clear
  files.blocked on legacy.test: clear
  files.cut-short on legacy.test: clear
  files.lost-prepend on legacy.test: clear
  fpm php8.4-fpm.service: there
  host web1: there
  http.assets-missing on legacy.test: clear
  http.bad-gateway on legacy.test: clear
  http.broken-page on legacy.test: clear
  http.endless-redirect on legacy.test: clear
  http.error-page on legacy.test: clear
  http.failed-requests on legacy.test: clear
  http.installer on legacy.test: clear
  http.no-answer on legacy.test: clear
  http.past-errors on legacy.test: clear
  http.php-unproven on legacy.test: clear
  http.php-unreachable on legacy.test: skipped
  http.server-errors on legacy.test: clear
  http.slow on legacy.test: clear
  http.turned-away on legacy.test: clear
  http.upstream-errors on legacy.test: clear
  init.systemd of host web1: "true"
  mail.failing on legacy.test: clear
  outside.cdn-fails on legacy.test: clear
  outside.origin-answers on legacy.test: clear
  outside.unreachable on legacy.test: clear
  outside.wrong-address on legacy.test: clear
  php.cache-at-fault on legacy.test: clear
  php.code-error on legacy.test: clear
  php.extension-missing on legacy.test: clear
  php.fails-apart on legacy.test: skipped
  php.fpm of host web1: "true"
  php.fpm of site blog.test: "true"
  php.fpm of site legacy.test: "false"
  php.fpm of site news.test: "true"
  php.fpm of site shop.test: "true"
  php.lost-prepend on legacy.test: clear
  php.memory-limit on legacy.test: clear
  php.other-fatal on legacy.test: clear
  php.parent-lacks-name on legacy.test: skipped
  php.parse-error on legacy.test: clear
  php.plugin-ends-page on legacy.test: skipped
  php.plugins-conflict on legacy.test: clear
  php.stale-code on legacy.test: skipped
  php.time-limit on legacy.test: clear
  pool blog: there
  pool news: there
  pool shop: there
  pool www: there
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis.no-answer on legacy.test: skipped
  redis.refuses-writes on legacy.test: skipped
  redis.shared-keys on legacy.test: clear
  site blog.test: there
  site legacy.test: there
  site news.test: there
  site shop.test: there
  site.database-errors on legacy.test: clear
  site.failing-writes on legacy.test: clear
  site.not-served on legacy.test: clear
  the calls of db.list_servers: "1"
  the calls of host.describe: "1"
  the calls of host.disks: "1"
  the calls of host.mail_queue: "1"
  the calls of http.probe: "1"
  the calls of http.view: "1"
  the calls of php.list_pools: "1"
  the calls of redis.list_servers: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.replies: "1"
  the calls of web.upstream_errors: "1"
  the calls of wp.database: "1"
  the calls of wp.errors: "1"
  the calls of wp.files: "1"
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
  web.htaccess-rejected on legacy.test: clear
  web.limit-reached on legacy.test: clear
  web.nginx of host web1: "false"
  web.supported of site blog.test: "true"
  web.supported of site legacy.test: "true"
  web.supported of site news.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver apache: "true"
  web.workers-crash on legacy.test: clear
  webserver apache: there
  wordpress.wp_cli of host web1: "false"
  wp.answers-unavailable on legacy.test: clear
  wp.config-missing on legacy.test: clear
  wp.core-missing on legacy.test: clear
  wp.maintenance-stuck on legacy.test: clear
  wp.settings-unknown on legacy.test: clear
  wp.updating on legacy.test: clear
started_at: "2026-12-29T04:33:00.224407832Z"
run: 33d36437106c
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
      at: "2026-12-29T04:32:57.229035928Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:32:57.229035928Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:32:57.229035928Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.229035928Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:32:57.229035928Z"
    unit:
      value: mysql.service
      certainty: verified
      at: "2026-12-29T04:32:57.229035928Z"
    version:
      value: "8.4.2"
      certainty: verified
      at: "2026-12-29T04:32:57.229035928Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.229035928Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    changed_at:
      value: 1798518771
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:32:57.018584946Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:32:57.018584946Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:32:57.018584946Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:57.018584946Z"
    hostname:
      value: eval-15080
      certainty: verified
      at: "2026-12-29T04:32:57.018584946Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:32:57.018584946Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:32:57.018584946Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:32:57.018584946Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:32:57.018584946Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:32:57.018584946Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:32:57.018584946Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:57.018584946Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:57.018584946Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.018584946Z"
    cache.redis:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:57.179033735Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.229035928Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.018584946Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.018584946Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.018584946Z"
    web.apache:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.416784011Z"
    web.nginx:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:57.41228809Z"
    wordpress.wp_cli:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/news
  name: news
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/news.conf
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    listen:
      value: /run/php/php8.4-fpm-news.sock
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    manager:
      value: ondemand
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    user:
      value: news
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:57.367221482Z"
- host: web1
  kind: site
  key: /srv/clients/news
  name: news.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/apache2/news.access.log
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:32:58.626856171Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    config:
      value: /srv/clients/news/wp-config.php
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    content:
      value: /srv/clients/news/wp-content
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    core:
      value: /srv/clients/news
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    db_name:
      value: news
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    error_log:
      value: /var/log/apache2/news.error.log
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    owner:
      value: news
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    path:
      value: /srv/clients/news
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:32:58.626856171Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    real_path:
      value: /srv/clients/news
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:58.626856171Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:32:58.626856171Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-news.sock
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    user:
      value: news
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    vhost:
      value: /etc/apache2/sites-available/news.test.conf
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    pool:
      value: php8.4-fpm.service/news
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
- host: web1
  kind: site
  key: /srv/old sites/legacy
  name: legacy.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/apache2/legacy.access.log
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:32:58.626856171Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    config:
      value: /srv/old sites/legacy/wp-config.php
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    content:
      value: /srv/old sites/legacy/wp-content
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    core:
      value: /srv/old sites/legacy
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    db_name:
      value: legacy
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    error_log:
      value: /var/log/apache2/legacy.error.log
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    handler:
      value: mod_php
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    owner:
      value: legacy
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    path:
      value: /srv/old sites/legacy
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:32:58.626856171Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    real_path:
      value: /srv/old sites/legacy
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:58.626856171Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:32:58.626856171Z"
    upstream_local:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    upstream_open:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    upstreams:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    vhost:
      value: /etc/apache2/sites-available/legacy.test.conf
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
  capabilities:
    php.fpm:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/apache2/other_vhosts_access.log
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:32:58.626856171Z"
    aliases:
      value:
      - www.blog.test
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    error_log:
      value: /var/log/apache2/error.log
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:32:58.626856171Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:58.626856171Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:32:58.626856171Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    vhost:
      value: /etc/apache2/sites-available/blog.test.conf
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/apache2/shop.access.log
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:32:58.626856171Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    error_log:
      value: /var/log/apache2/shop.error.log
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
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
      at: "2026-12-29T04:32:58.626856171Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:58.626856171Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:32:57.777385501Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:32:58.626856171Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    vhost:
      value: /etc/apache2/sites-available/shop.test.conf
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-29T04:32:57.777385501Z"
- host: web1
  kind: webserver
  key: apache
  name: apache
  adapter: apache
  facts:
    changed_at:
      value: 1798518771
      certainty: verified
      at: "2026-12-29T04:32:57.416784011Z"
    config:
      value: /etc/apache2/apache2.conf
      certainty: verified
      at: "2026-12-29T04:32:57.416784011Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.416784011Z"
    supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.416784011Z"
    unit:
      value: apache2.service
      certainty: verified
      at: "2026-12-29T04:32:57.416784011Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-news.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:32:57.416784011Z"
    version:
      value: "2.4.71"
      certainty: verified
      at: "2026-12-29T04:32:57.416784011Z"
  capabilities:
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:57.416784011Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:33:00.373015404Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-15080","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518780}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T04:33:00.484194854Z"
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
  at: "2026-12-29T04:33:00.600905368Z"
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
  at: "2026-12-29T04:33:00.692794461Z"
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
  at: "2026-12-29T04:33:00.709657735Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798518779}}
    {"pools":{"unit":"php8.4-fpm.service","name":"blog","file":"/etc/php/8.4/fpm/pool.d/blog.conf","generated":false,"user":"blog","listen":"127.0.0.1:9001","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"news","file":"/etc/php/8.4/fpm/pool.d/news.conf","generated":false,"user":"news","listen":"/run/php/php8.4-fpm-news.sock","listening":false,"manager":"ondemand","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"shop","file":"/etc/php/8.4/fpm/pool.d/shop.conf","generated":false,"user":"shop","listen":"/run/php/php8.4-fpm-shop.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"pools":{"unit":"php8.4-fpm.service","name":"www","file":"/etc/php/8.4/fpm/pool.d/www.conf","generated":false,"user":"www-data","listen":"/run/php/php8.4-fpm.sock","listening":false,"manager":"dynamic","max_children":5}}
    {"installed":true,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:33:00.807982371Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":true}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798518771,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-news.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:33:01.305633179Z"
  exit: 0
  stdout: |
    {"wp_cli":false}
    {"sites":{"key":"/var/www/html","domain":"localhost","aliases":[],"root":"/var/www/html","real_root":"/var/www/html","owner":"root","user":"www-data","server":"apache","supported":true,"front":"","handler":"mod_php","file":"/etc/apache2/sites-available/000-default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":[],"upstream_open":false,"upstream_local":false,"error_log":"/var/log/apache2/error.log","access_log":"/var/log/apache2/access.log","installed":false,"layout":"","core":"","config":"","content":"","version":"","settings":"missing","multisite":"","db_name":"","table_prefix":"","db_host":"","db_port":"","db_server":"","db_local":"","redis_server":"","redis_database":"","redis_prefix":"","redis_in_use":"","redis_keys":""}}
    {"sites":{"key":"/var/www/blog/public","domain":"blog.test","aliases":["www.blog.test"],"root":"/var/www/blog/public","real_root":"/var/www/blog/public","owner":"blog","user":"blog","server":"apache","supported":true,"front":"","handler":"fpm","file":"/etc/apache2/sites-available/blog.test.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["127.0.0.1:9001"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/apache2/error.log","access_log":"/var/log/apache2/other_vhosts_access.log","installed":true,"layout":"standard","core":"/var/www/blog/public","config":"/var/www/blog/public/wp-config.php","content":"/var/www/blog/public/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"blog","table_prefix":"b7x_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/srv/old sites/legacy","domain":"legacy.test","aliases":[],"root":"/srv/old sites/legacy","real_root":"/srv/old sites/legacy","owner":"legacy","user":"www-data","server":"apache","supported":true,"front":"","handler":"mod_php","file":"/etc/apache2/sites-available/legacy.test.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":[],"upstream_open":false,"upstream_local":false,"error_log":"/var/log/apache2/legacy.error.log","access_log":"/var/log/apache2/legacy.access.log","installed":true,"layout":"standard","core":"/srv/old sites/legacy","config":"/srv/old sites/legacy/wp-config.php","content":"/srv/old sites/legacy/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"legacy","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/srv/clients/news","domain":"news.test","aliases":[],"root":"/srv/clients/news","real_root":"/srv/clients/news","owner":"news","user":"news","server":"apache","supported":true,"front":"","handler":"fpm","file":"/etc/apache2/sites-available/news.test.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-news.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/apache2/news.error.log","access_log":"/var/log/apache2/news.access.log","installed":true,"layout":"standard","core":"/srv/clients/news","config":"/srv/clients/news/wp-config.php","content":"/srv/clients/news/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"news","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"sites":{"key":"/var/www/shop","domain":"shop.test","aliases":[],"root":"/var/www/shop","real_root":"/var/www/shop","owner":"shop","user":"shop","server":"apache","supported":true,"front":"","handler":"fpm","file":"/etc/apache2/sites-available/shop.test.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["/run/php/php8.4-fpm-shop.sock"],"upstream_open":false,"upstream_local":true,"error_log":"/var/log/apache2/shop.error.log","access_log":"/var/log/apache2/shop.access.log","installed":true,"layout":"standard","core":"/var/www/shop","config":"/var/www/shop/wp-config.php","content":"/var/www/shop/wp-content","version":"6.8.12","settings":"parsed","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"localhost","db_port":3306,"db_server":"localhost","db_local":true,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
- target:
    host: web1
    kind: site
    key: /srv/old sites/legacy
    name: legacy.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T04:33:01.514707137Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":200,\"server\":\"Apache/2.4.71 (Debian)\",\"headers\":[\"date\",\"server\",\"link\",\"vary\",\"transfer-encoding\",\"content-type\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /srv/old sites/legacy
    name: legacy.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T04:33:02.311955301Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.252","bytes":49795,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://legacy.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.086","bytes":49795,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://legacy.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.101","bytes":49795,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://legacy.test/","leads_to":"","loop":""}}
    {"failed":0}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /srv/old sites/legacy
    name: legacy.test
  tool: web.replies
  args:
    since: 1798517880
  changes: 0
  at: "2026-12-29T04:33:02.884088036Z"
  exit: 0
  stdout: |
    {"total":10,"unattributed":0,"served_at":0}
    {"from":1798517880,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/apache2/legacy.access.log"}
- target:
    host: web1
    kind: site
    key: /srv/old sites/legacy
    name: legacy.test
  tool: web.upstream_errors
  args:
    since: 1798517880
  changes: 0
  at: "2026-12-29T04:33:02.985432643Z"
  exit: 0
  stdout: |
    {"log":"/var/log/apache2/legacy.error.log"}
- target:
    host: web1
    kind: site
    key: /srv/old sites/legacy
    name: legacy.test
  tool: wp.errors
  args:
    since: 1798517880
  changes: 0
  at: "2026-12-29T04:33:03.125802376Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.mail_queue
  args:
    since: 1798517880
  changes: 0
  at: "2026-12-29T04:33:03.215172288Z"
  exit: 0
  stdout: |
    {"waiting":0,"recent":0}
    {"reason":""}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T04:33:03.846952505Z"
  exit: 0
  stdout: |
    {"at":1798518783}
    {"disks":{"mount":"/","uses":["site","logs","system","database","temporary"],"sites":["localhost","blog.test","legacy.test","news.test","shop.test"],"size":97572749312,"free":75872059392,"inodes":16777216,"free_inodes":16217896}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5064462336,"free":5064376320,"inodes":819200,"free_inodes":819073}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2532233216,"free":2532233216,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: site
    key: /srv/old sites/legacy
    name: legacy.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:33:03.9385235Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":997,"config_whole":true}
- target:
    host: web1
    kind: site
    key: /srv/old sites/legacy
    name: legacy.test
  tool: wp.database
  changes: 0
  at: "2026-12-29T04:33:03.977051565Z"
  exit: 0
  stdout: |
    {"user":"legacy"}
    {"error":0,"no_such_host":false,"read_only":false}
    {"home":"http://legacy.test","siteurl":"http://legacy.test"}
