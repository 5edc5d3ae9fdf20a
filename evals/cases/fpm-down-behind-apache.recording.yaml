format: 1
fault:
  site: shop.test
  subject: php8.4-fpm.service
  pool: shop
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  anomaly.host-changed on shop.test: fired for php8.4-fpm.service (now inactive), /etc/alternatives/php-fpm.sock, /etc/hostname, /etc/hosts, /etc/machine-id, /etc/ssh/ssh_host_rsa_key, /etc/ssh/ssh_host_rsa_key.pub, /etc/ssh/ssh_host_ed25519_key
  anomaly.new-error on shop.test: "fired for AH01079: failed to make connection to backend: localhost , (2) AH02454: FCGI: attempt to connect to Unix domain socket /run/php/php8.4-fpm-shop.sock (localhost:8000) failed "
  anomaly.site-changed on shop.test: fired for /var/www/shop/wp-includes/
  cache.redis of host web1: "false"
  database mysql: there
  db.admin of database mysql: "true"
  db.mysql of host web1: "true"
  disk.fails-requests on shop.test: clear
  disk.full on web1: clear
  disk.no-inodes on web1: clear
  disk.under-database on web1: clear
  disk.under-php on web1: clear
  disk.under-redis on web1: clear
  disk.under-site on web1: clear
  files.block-requests on shop.test: clear
  files.blocked on shop.test: clear
  files.cut-short on shop.test: clear
  files.lost-prepend on shop.test: clear
  fpm php8.4-fpm.service: there
  fpm.config-error on php8.4-fpm.service: clear
  fpm.config-valid on php8.4-fpm.service: fired for php8.4-fpm.service
  fpm.not-running on php8.4-fpm.service: fired for php8.4-fpm.service
  fpm.reloads-drop on shop.test: clear
  fpm.restarted-itself on php8.4-fpm.service: clear
  fpm.still-down on php8.4-fpm.service after the change: clear
  host web1: there
  http.assets-missing on shop.test: clear
  http.bad-gateway on shop.test: fired for shop.test
  http.broken-page on shop.test: clear
  http.endless-redirect on shop.test: clear
  http.error-page on shop.test: clear
  http.failed-requests on shop.test: clear
  http.installer on shop.test: clear
  http.no-answer on shop.test: clear
  http.past-errors on shop.test: clear
  http.php-unproven on shop.test: clear
  http.php-unreachable on shop.test: fired for shop.test
  http.server-errors on shop.test: clear
  http.slow on shop.test: clear
  http.turned-away on shop.test: clear
  http.upstream-errors on shop.test: clear
  init.systemd of host web1: "true"
  memory.held-by-php on web1: clear
  memory.held-by-redis on web1: clear
  memory.killed on web1: clear
  memory.killed-database on web1: clear
  memory.killed-redis on web1: clear
  memory.killed-worker on web1: clear
  memory.stopped-php on web1: clear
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
  pool.crashes-reset on shop.test: clear
  pool.exhausted on shop.test: clear
  pool.limit-logged on shop.test: clear
  pool.neighbour-busy on shop.test: skipped
  pool.not-listening on shop.test: clear
  pool.terminates on shop.test: clear
  pool.waits-for-file on shop.test: skipped
  pool.waits-for-itself on shop.test: skipped
  pool.waits-for-session on shop.test: skipped
  pool.waits-outside on shop.test: skipped
  pool.workers-crash on shop.test: clear
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  site blog.test: there
  site legacy.test: there
  site news.test: there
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
  the calls of db.list_servers: "4"
  the calls of host.changes: "1"
  the calls of host.describe: "4"
  the calls of host.disks: "1"
  the calls of host.kernel_log: "1"
  the calls of host.unit_state: "4"
  the calls of host.wait: "3"
  the calls of http.probe: "3"
  the calls of http.view: "1"
  the calls of php.check_config: "3"
  the calls of php.list_pools: "4"
  the calls of php.log: "1"
  the calls of php.start: "1"
  the calls of redis.list_servers: "4"
  the calls of web.cut_files: "1"
  the calls of web.list_servers: "7"
  the calls of web.locate_upstream: "1"
  the calls of web.name_other: "4"
  the calls of web.ping_upstream: "1"
  the calls of web.replies: "2"
  the calls of web.upstream_errors: "3"
  the calls of wp.changes: "1"
  the calls of wp.errors: "2"
  the calls of wp.files: "1"
  the calls of wp.list_sites: "4"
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
  the proposal of start-php-fpm: snapshot [], do [php.start()], undo [], validations 2, edits 0, cautions 0
  the webserver of site blog.test: apache (verified)
  the webserver of site legacy.test: apache (verified)
  the webserver of site news.test: apache (verified)
  the webserver of site shop.test: apache (verified)
  upstream.absent on shop.test: fired for /run/php/php8.4-fpm-shop.sock
  upstream.denied on shop.test: clear
  upstream.header-too-big on shop.test: clear
  upstream.overflowing on shop.test: clear
  upstream.undeclared on shop.test: clear
  web.access_log of site blog.test: "true"
  web.access_log of site legacy.test: "true"
  web.access_log of site news.test: "true"
  web.access_log of site shop.test: "true"
  web.apache of host web1: "true"
  web.htaccess-rejected on shop.test: clear
  web.limit-reached on shop.test: clear
  web.nginx of host web1: "false"
  web.not-running on shop.test: clear
  web.supported of site blog.test: "true"
  web.supported of site legacy.test: "true"
  web.supported of site news.test: "true"
  web.supported of site shop.test: "true"
  web.supported of webserver apache: "true"
  web.workers-crash on shop.test: clear
  webserver apache: there
  wordpress.wp_cli of host web1: "false"
  wp.answers-unavailable on shop.test: fired for shop.test
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.maintenance-stuck on shop.test: clear
  wp.settings-unknown on shop.test: clear
  wp.updating on shop.test: clear
started_at: "2026-12-29T10:13:28.853933173Z"
run: e185841490eb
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
      at: "2026-12-29T10:13:26.4564613Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T10:13:26.4564613Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T10:13:26.4564613Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.4564613Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T10:13:26.4564613Z"
    unit:
      value: mysql.service
      certainty: verified
      at: "2026-12-29T10:13:26.4564613Z"
    version:
      value: "8.4.2"
      certainty: verified
      at: "2026-12-29T10:13:26.4564613Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.4564613Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    changed_at:
      value: 1798539200
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T10:13:26.171364275Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T10:13:26.171364275Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T10:13:26.171364275Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:26.171364275Z"
    hostname:
      value: eval-22824
      certainty: verified
      at: "2026-12-29T10:13:26.171364275Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T10:13:26.171364275Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T10:13:26.171364275Z"
    memory:
      value: 25273536512
      certainty: verified
      at: "2026-12-29T10:13:26.171364275Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T10:13:26.171364275Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T10:13:26.171364275Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T10:13:26.171364275Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:26.171364275Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:26.171364275Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.171364275Z"
    cache.redis:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:26.308001415Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.4564613Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.171364275Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.171364275Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.171364275Z"
    web.apache:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.609088042Z"
    web.nginx:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:26.607289884Z"
    wordpress.wp_cli:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/news
  name: news
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/news.conf
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    listen:
      value: /run/php/php8.4-fpm-news.sock
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    manager:
      value: ondemand
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    user:
      value: news
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T10:13:26.517507896Z"
- host: web1
  kind: site
  key: /srv/clients/news
  name: news.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/apache2/news.access.log
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:13:27.646507317Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    config:
      value: /srv/clients/news/wp-config.php
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    content:
      value: /srv/clients/news/wp-content
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    core:
      value: /srv/clients/news
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    db_name:
      value: news
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    error_log:
      value: /var/log/apache2/news.error.log
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    owner:
      value: news
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    path:
      value: /srv/clients/news
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:13:27.646507317Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    real_path:
      value: /srv/clients/news
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:27.646507317Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:13:27.646507317Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-news.sock
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    user:
      value: news
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    vhost:
      value: /etc/apache2/sites-available/news.test.conf
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    pool:
      value: php8.4-fpm.service/news
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
- host: web1
  kind: site
  key: /srv/old sites/legacy
  name: legacy.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/apache2/legacy.access.log
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:13:27.646507317Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    config:
      value: /srv/old sites/legacy/wp-config.php
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    content:
      value: /srv/old sites/legacy/wp-content
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    core:
      value: /srv/old sites/legacy
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    db_name:
      value: legacy
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    error_log:
      value: /var/log/apache2/legacy.error.log
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    handler:
      value: mod_php
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    owner:
      value: legacy
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    path:
      value: /srv/old sites/legacy
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:13:27.646507317Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    real_path:
      value: /srv/old sites/legacy
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:27.646507317Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:13:27.646507317Z"
    upstream_local:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    upstream_open:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    upstreams:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    vhost:
      value: /etc/apache2/sites-available/legacy.test.conf
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
  capabilities:
    php.fpm:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/apache2/other_vhosts_access.log
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:13:27.646507317Z"
    aliases:
      value:
      - www.blog.test
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    error_log:
      value: /var/log/apache2/error.log
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T10:13:27.646507317Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:27.646507317Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:13:27.646507317Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    vhost:
      value: /etc/apache2/sites-available/blog.test.conf
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/apache2/shop.access.log
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T10:13:27.646507317Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    error_log:
      value: /var/log/apache2/shop.error.log
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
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
      at: "2026-12-29T10:13:27.646507317Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T10:13:27.646507317Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T10:13:26.946875262Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T10:13:27.646507317Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    vhost:
      value: /etc/apache2/sites-available/shop.test.conf
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-29T10:13:26.946875262Z"
- host: web1
  kind: webserver
  key: apache
  name: apache
  adapter: apache
  facts:
    changed_at:
      value: 1798539200
      certainty: verified
      at: "2026-12-29T10:13:26.609088042Z"
    config:
      value: /etc/apache2/apache2.conf
      certainty: verified
      at: "2026-12-29T10:13:26.609088042Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.609088042Z"
    supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.609088042Z"
    unit:
      value: apache2.service
      certainty: verified
      at: "2026-12-29T10:13:26.609088042Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-news.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T10:13:26.609088042Z"
    version:
      value: "2.4.71"
      certainty: verified
      at: "2026-12-29T10:13:26.609088042Z"
  capabilities:
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T10:13:26.609088042Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:13:29.032544693Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-22824","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539209}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T10:13:29.204007006Z"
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
  at: "2026-12-29T10:13:29.249088201Z"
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
  at: "2026-12-29T10:13:29.311203011Z"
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
  at: "2026-12-29T10:13:29.406053219Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798539207}}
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
  at: "2026-12-29T10:13:29.499180201Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":true}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798539200,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-news.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:13:30.074375481Z"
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
    key: /var/www/shop
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-29T10:13:30.092395178Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.3.2\",\"reach\":\"answered\",\"status\":503,\"server\":\"Apache/2.4.71 (Debian)\",\"headers\":[\"date\",\"server\",\"content-length\",\"connection\",\"content-type\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T10:13:30.166752772Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539200,"changed_at":1798539207}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798538308
  changes: 0
  at: "2026-12-29T10:13:30.323238087Z"
  exit: 0
  stdout: |
    {"terminate_after":"","grace":""}
    {"log":"/var/log/php8.4-fpm.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-29T10:13:30.477157916Z"
  exit: 0
  stdout: |
    {"replies":{"status":503,"seconds":"0.001","bytes":414,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":503,"seconds":"0.000","bytes":414,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":503,"seconds":"0.005","bytes":414,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T10:13:30.963807692Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock"}}
    {"answered":false}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798538308
  changes: 0
  at: "2026-12-29T10:13:31.133697762Z"
  exit: 0
  stdout: |
    {"total":9,"unattributed":0,"served_at":0}
    {"errors":{"status":503,"count":7,"at":1798539210}}
    {"from":1798538305,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,3,4]}
    {"log":"/var/log/apache2/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798538308
  changes: 0
  at: "2026-12-29T10:13:31.210434824Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock","count":7,"first":1798539208,"at":1798539210,"times":[1798539208,1798539210]}}
    {"log":"/var/log/apache2/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798538308
  changes: 0
  at: "2026-12-29T10:13:31.554917595Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"(2) AH02454: FCGI: attempt to connect to Unix domain socket /run/php/php8.4-fpm-shop.sock (localhost:8000) failed","count":7,"first":1798539208,"at":1798539210}}
    {"errors":{"kind":"web","fatal":"false","text":"AH01079: failed to make connection to backend: localhost","count":7,"first":1798539208,"at":1798539210}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T10:13:31.690639606Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T10:13:31.984025032Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798538308
  changes: 0
  at: "2026-12-29T10:13:32.116587879Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T10:13:32.19332266Z"
  exit: 0
  stdout: |
    {"file":"/etc/apache2/sites-available/shop.test.conf","lines":[15],"written":"unix:/run/php/php8.4-fpm-shop.sock","shared_with":[],"obstacle":""}
    {"passes":{"line":15,"text":"SetHandler \"proxy:unix:/run/php/php8.4-fpm-shop.sock|fcgi://localhost\""}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798539200
  changes: 0
  at: "2026-12-29T10:13:32.433361324Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock","count":7,"first":1798539208,"at":1798539210,"times":[1798539208,1798539210]}}
    {"log":"/var/log/apache2/shop.error.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T10:13:32.452470326Z"
  exit: 0
  stdout: |
    {"at":1798539212}
    {"disks":{"mount":"/","uses":["site","logs","system","database","temporary"],"sites":["localhost","blog.test","legacy.test","news.test","shop.test"],"size":97572749312,"free":78478368768,"inodes":16777216,"free_inodes":16266258}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054623744,"inodes":819200,"free_inodes":819073}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T10:13:32.497479013Z"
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
    since: 1798516708
  changes: 0
  at: "2026-12-29T10:13:32.969497543Z"
  exit: 0
  stdout: |
    {"changes":{"kind":"package","name":"wordpress-theme-twentytwentyfive (remove)","at":1798538712}}
    {"changes":{"kind":"package","name":"mysql-common (remove)","at":1798538712}}
    {"changes":{"kind":"package","name":"mariadb-server-core (remove)","at":1798538712}}
    {"changes":{"kind":"package","name":"mariadb-common (remove)","at":1798538712}}
    {"changes":{"kind":"package","name":"mariadb-client-core (remove)","at":1798538712}}
    {"changes":{"kind":"package","name":"mariadb-client (remove)","at":1798538712}}
    {"changes":{"kind":"package","name":"libmariadb3 (remove)","at":1798538712}}
    {"changes":{"kind":"package","name":"wordpress (remove)","at":1798538709}}
    {"changes":{"kind":"service","name":"php8.4-fpm.service (now inactive)","at":1798539207}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key.pub","at":1798539200}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key","at":1798539200}}
    {"changes":{"kind":"file","name":"/etc/machine-id","at":1798539200}}
    {"changes":{"kind":"file","name":"/etc/hosts","at":1798539200}}
    {"changes":{"kind":"file","name":"/etc/hostname","at":1798539200}}
    {"changes":{"kind":"file","name":"/etc/alternatives/php-fpm.sock","at":1798539200}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key.pub","at":1798539199}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key","at":1798539199}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.changes
  args:
    since: 1798516708
  changes: 0
  at: "2026-12-29T10:13:33.366939224Z"
  exit: 0
  stdout: |
    {"changes":{"part":"/var/www/shop/wp-includes/","file":"/var/www/shop/wp-includes/wp-diff.php","files":600,"code":true,"at":1798538728}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798516708
  changes: 0
  at: "2026-12-29T10:13:33.388535389Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"(2) AH02454: FCGI: attempt to connect to Unix domain socket /run/php/php8.4-fpm-shop.sock (localhost:8000) failed","count":7,"first":1798539208,"at":1798539210}}
    {"errors":{"kind":"web","fatal":"false","text":"AH01079: failed to make connection to backend: localhost","count":7,"first":1798539208,"at":1798539210}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:13:33.465183463Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-22824","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539213}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:13:33.881704939Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":true}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798539200,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-news.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:13:34.322414121Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":true}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798539200,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-news.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:13:34.625258541Z"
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
  at: "2026-12-29T10:13:34.884897322Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798539207}}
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
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T10:13:35.018595512Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mysql.service","flavour":"mysql","running":true,"login":true,"version":"8.4.2","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T10:13:35.145339965Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:13:35.990696797Z"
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
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T10:13:36.092371252Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539200,"changed_at":1798539207}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T10:13:36.217486213Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T10:13:36.416252023Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-22824","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539216}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:13:36.897433337Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":true}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798539200,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-news.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T10:13:37.410382805Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":true}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798539200,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-news.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T10:13:37.535066564Z"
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
  at: "2026-12-29T10:13:37.72264428Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798539207}}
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
  tool: db.list_servers
  changes: 0
  at: "2026-12-29T10:13:37.936833837Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mysql.service","flavour":"mysql","running":true,"login":true,"version":"8.4.2","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-29T10:13:38.072301639Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T10:13:38.949145409Z"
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
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T10:13:39.024321321Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539200,"changed_at":1798539207}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T10:13:39.209483923Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.start
  changes: 0
  at: "2026-12-29T10:13:39.599607586Z"
  exit: 0
  stdout: |
    {"started":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 1
  at: "2026-12-29T10:13:40.041619078Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-22824","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681188 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798539220}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T10:13:40.335565237Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":true}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798539200,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-news.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T10:13:40.893645285Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":true}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798539200,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-news.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 1
  at: "2026-12-29T10:13:41.030714439Z"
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
  at: "2026-12-29T10:13:41.305266176Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798539219}}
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
  tool: db.list_servers
  changes: 1
  at: "2026-12-29T10:13:41.571813418Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mysql.service","flavour":"mysql","running":true,"login":true,"version":"8.4.2","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 1
  at: "2026-12-29T10:13:41.699814563Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 1
  at: "2026-12-29T10:13:42.745368684Z"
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
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 2
  changes: 1
  at: "2026-12-29T10:13:44.781568894Z"
  exit: 0
  stdout: |
    {"ended":1798539224}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 1
  at: "2026-12-29T10:13:44.839664256Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798539219,"changed_at":1798539219}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 1
  at: "2026-12-29T10:13:46.278552844Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.985","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.084","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  changes: 1
  at: "2026-12-29T10:13:49.295402955Z"
  exit: 0
  stdout: |
    {"ended":1798539229}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 1
  at: "2026-12-29T10:13:54.307910155Z"
  exit: 0
  stdout: |
    {"ended":1798539234}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 1
  at: "2026-12-29T10:13:55.000580643Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.057","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.057","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.116","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798539229
  changes: 1
  at: "2026-12-29T10:13:55.802509148Z"
  exit: 0
  stdout: |
    {"log":"/var/log/apache2/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.replies
  args:
    since: 1798539208
  changes: 1
  at: "2026-12-29T10:13:56.181711386Z"
  exit: 0
  stdout: |
    {"total":20,"unattributed":0,"served_at":0}
    {"errors":{"status":503,"count":7,"at":1798539210}}
    {"from":1798539205,"every":5,"counts":[3,4,0,0,0,0,0]}
    {"log":"/var/log/apache2/shop.access.log"}
