format: 1
fault:
  site: shop.test
  subject: quick-gallery
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "false"
  container.docker of host web1: "true"
  db.connections-used-up on shop.test: clear
  db.mysql of host web1: "false"
  db.not-running on shop.test: clear
  db.page-table-fails on shop.test: clear
  db.read-only on shop.test: clear
  db.refuses-site on shop.test: clear
  db.serves-container on shop.test: clear
  db.service-stopped on shop.test: clear
  db.table-crashed on shop.test: clear
  db.tables-missing on shop.test: clear
  db.unnumbered on shop.test: clear
  disk.fails-requests on shop.test: clear
  files.block-requests on shop.test: clear
  files.blocked on shop.test: clear
  files.cut-short on shop.test: clear
  files.lost-prepend on shop.test: clear
  fpm shop-php-1: there
  host web1: there
  http.assets-missing on shop.test: clear
  http.bad-gateway on shop.test: clear
  http.broken-page on shop.test: clear
  http.endless-redirect on shop.test: clear
  http.error-page on shop.test: fired for shop.test
  http.failed-requests on shop.test: clear
  http.installer on shop.test: clear
  http.no-answer on shop.test: clear
  http.past-errors on shop.test: clear
  http.php-container-gone on shop.test: clear
  http.php-unproven on shop.test: clear
  http.php-unreachable on shop.test: skipped
  http.server-errors on shop.test: fired for shop.test
  http.slow on shop.test: clear
  http.turned-away on shop.test: clear
  http.upstream-errors on shop.test: clear
  init.systemd of host web1: "true"
  outside.cdn-fails on shop.test: clear
  outside.origin-answers on shop.test: clear
  outside.unreachable on shop.test: clear
  outside.wrong-address on shop.test: clear
  php.cache-at-fault on shop.test: clear
  php.code-error on shop.test: fired for quick-gallery
  php.extension-missing on shop.test: clear
  php.fails-apart on shop.test: unknown
  php.fpm of fpm shop-php-1: "true"
  php.fpm of host web1: "false"
  php.fpm of site shop.test: "true"
  php.lost-prepend on shop.test: clear
  php.memory-limit on shop.test: clear
  php.other-fatal on shop.test: clear
  php.parent-lacks-name on shop.test: unknown
  php.parse-error on shop.test: clear
  php.plugin-ends-page on shop.test: unknown
  php.plugins-conflict on shop.test: clear
  php.stale-code on shop.test: skipped
  php.time-limit on shop.test: clear
  pool shop-php-1: there
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  site shop.test: there
  site.database-errors on shop.test: clear
  site.failing-writes on shop.test: clear
  site.new-errors on shop.test after the change: clear
  site.not-served on shop.test: clear
  site.php-answers on shop.test after the change: skipped
  site.php-unproven on shop.test after the change: skipped
  site.serving on shop.test after the change: fired for shop.test
  site.still-failing on shop.test after the change: clear
  the calls of db.list_servers: "4"
  the calls of files.fingerprint: "1"
  the calls of files.stage_edit: "1"
  the calls of files.swap_in: "1"
  the calls of host.describe: "4"
  the calls of host.wait: "2"
  the calls of http.probe: "3"
  the calls of http.view: "1"
  the calls of php.list_pools: "4"
  the calls of redis.list_servers: "4"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.replies: "2"
  the calls of web.upstream_errors: "2"
  the calls of wp.database: "1"
  the calls of wp.errors: "1"
  the calls of wp.files: "1"
  the calls of wp.list_contained: "7"
  the calls of wp.list_sites: "4"
  the calls of wp.reset_opcache: "1"
  the fpm of pool shop-php-1: shop-php-1 (verified)
  the pool of site shop.test: shop-php-1/pool (verified)
  the proposal of set-aside: snapshot [files.stage_edit(5dd7652cfda7, /var/www/html/wp-content/plugins/quick-gallery)], do [files.swap_in(5dd7652cfda7) wp.reset_opcache()], undo [files.swap_back(5dd7652cfda7) wp.reset_opcache()], validations 1, edits 0, cautions 1
  the webserver of site shop.test: shop-web-1 (verified)
  web.access_log of site shop.test: "true"
  web.apache of host web1: "false"
  web.htaccess-rejected on shop.test: clear
  web.limit-reached on shop.test: clear
  web.nginx of host web1: "false"
  web.nginx of webserver shop-web-1: "false"
  web.supported of site shop.test: "true"
  web.workers-crash on shop.test: clear
  webserver shop-web-1: there
  wordpress.wp_cli of host web1: "false"
  wp.answers-unavailable on shop.test: clear
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.maintenance-stuck on shop.test: clear
  wp.settings-unknown on shop.test: clear
  wp.updating on shop.test: clear
started_at: "2026-12-31T11:18:49.967903541Z"
run: 5dd7652cfda7
inventory:
- host: web1
  kind: fpm
  key: shop-php-1
  name: shop-php-1
  adapter: docker
  facts:
    changed_at:
      value: 1798715919
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    container:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    unit:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
    hostname:
      value: eval-31141
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
    memory:
      value: 25273532416
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-31T11:18:42.689183779Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
    cache.redis:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:42.713826195Z"
    container.docker:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
    db.mysql:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:42.573476189Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
    php.fpm:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:42.689183779Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:42.4590283Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:42.71395054Z"
    web.nginx:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:42.713915939Z"
    wordpress.wp_cli:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
- host: web1
  kind: pool
  key: shop-php-1/pool
  name: shop-php-1
  adapter: docker
  facts:
    file:
      value: /usr/local/etc/php-fpm.d/www.conf
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    listen:
      value: shop-php-1:9000
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    section:
      value: www
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    unit:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
  links:
    fpm:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
- host: web1
  kind: site
  key: /containers/shop-php-1
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/access.log
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T11:18:48.334631378Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    config:
      value: /var/www/html/wp-config.php
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    container:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    content:
      value: /var/www/html/wp-content
      certainty: inferred
      at: "2026-12-31T11:18:45.746447818Z"
    core:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    db_container:
      value: shop-db-1
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    db_host:
      value: db
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    db_local:
      value: false
      certainty: inferred
      at: "2026-12-31T11:18:45.746447818Z"
    db_name:
      value: shop
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T11:18:45.746447818Z"
    db_server:
      value: shop-db-1:3306
      certainty: inferred
      at: "2026-12-31T11:18:45.746447818Z"
    db_stopped:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    error_log:
      value: /var/log/nginx/error.log
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T11:18:45.746447818Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T11:18:48.334631378Z"
    owner:
      value: "33"
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    path:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T11:18:48.334631378Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    real_path:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T11:18:45.746447818Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T11:18:45.746447818Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    served_by:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    settings:
      value: evaluated
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T11:18:48.334631378Z"
    table_prefix:
      value: wp_
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T11:18:48.334631378Z"
    upstream_local:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    upstreams:
      value:
      - shop-php-1:9000
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    vhost:
      value: /etc/nginx/conf.d/default.conf
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
  links:
    pool:
      value: shop-php-1/pool
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
    webserver:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:18:45.746447818Z"
- host: web1
  kind: webserver
  key: shop-web-1
  name: shop-web-1
  adapter: docker
  facts:
    changed_at:
      value: 1798715919
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    container:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    supported:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    unit:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
    upstreams:
      value:
      - shop-php-1:9000
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
  capabilities:
    web.nginx:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:45.510612416Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T11:18:50.23728904Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-31141","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798715930}
    {"docker":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-31T11:18:50.385952154Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: "2026-12-31T11:18:50.394638871Z"
  exit: 0
  stdout: |
    {"installed":false,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-31T11:18:50.431094085Z"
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
  at: "2026-12-31T11:18:50.431180594Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T11:18:50.516498649Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_contained
  changes: 0
  at: "2026-12-31T11:18:53.931898909Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/containers/shop-php-1","domain":"shop.test","unnamed":false,"aliases":[],"root":"/var/www/html","real_root":"/var/www/html","container":"shop-php-1","owner":33,"user":"www-data","server":"shop-web-1","supported":true,"handler":"fpm","file":"/etc/nginx/conf.d/default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["shop-php-1:9000"],"upstream_open":true,"upstream_local":false,"error_log":"/var/log/nginx/error.log","access_log":"/var/log/nginx/access.log","installed":true,"layout":"standard","core":"/var/www/html","config":"/var/www/html/wp-config.php","content":"/var/www/html/wp-content","version":"6.8.12","settings":"evaluated","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"db","db_port":3306,"db_server":"shop-db-1:3306","db_local":false,"db_container":"shop-db-1","db_stopped":false,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"servers":{"container":"shop-web-1","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715919,"upstreams":["shop-php-1:9000"]}}
    {"pools":{"container":"shop-php-1","running":true,"changed_at":1798715919,"version":"8.4","name":"www","file":"/usr/local/etc/php-fpm.d/www.conf","user":"www-data","listen":"shop-php-1:9000","manager":"dynamic","max_children":5}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-31T11:18:54.193236975Z"
  exit: 0
  stdout: |
    {"wp_cli":false}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-31T11:18:54.262861927Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":500,\"server\":\"nginx/1.26.3\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"x-powered-by\",\"expires\",\"cache-control\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-31T11:18:54.792389015Z"
  exit: 0
  stdout: |
    {"replies":{"status":500,"seconds":"0.043","bytes":2653,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.050","bytes":2653,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.035","bytes":2653,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798715029
  changes: 0
  at: "2026-12-31T11:18:57.400633004Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/error.log"}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: web.replies
  args:
    since: 1798715029
  changes: 0
  at: "2026-12-31T11:18:57.461893507Z"
  exit: 0
  stdout: |
    {"total":12,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":9,"at":1798715934}}
    {"from":1798715025,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5,4,0]}
    {"log":"/var/log/nginx/access.log"}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.errors
  args:
    since: 1798715029
  changes: 0
  at: "2026-12-31T11:18:58.439731238Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"undefined","fatal":"true","text":"Fatal error: Uncaught Error: Call to undefined function render_v2()","file":"/var/www/html/wp-content/plugins/quick-gallery/quick-gallery.php","line":"6","part":"plugin","component":"quick-gallery","symbol":"render_v2","count":9,"first":1798715929,"at":1798715934}}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-31T11:19:01.56748705Z"
  exit: 0
  stdout: |
    {"user":"shop"}
    {"error":0,"no_such_host":false,"read_only":false}
    {"home":"http://shop.test","siteurl":"http://shop.test"}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-31T11:19:01.954901Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":987,"config_whole":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T11:19:02.163210825Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-31141","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798715942}
    {"docker":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T11:19:02.326356726Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T11:19:02.466192199Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-31T11:19:02.609403923Z"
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
  at: "2026-12-31T11:19:02.690149326Z"
  exit: 0
  stdout: |
    {"installed":false,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-31T11:19:02.761937679Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-31T11:19:02.861217889Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_contained
  changes: 0
  at: "2026-12-31T11:19:05.989795257Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/containers/shop-php-1","domain":"shop.test","unnamed":false,"aliases":[],"root":"/var/www/html","real_root":"/var/www/html","container":"shop-php-1","owner":33,"user":"www-data","server":"shop-web-1","supported":true,"handler":"fpm","file":"/etc/nginx/conf.d/default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["shop-php-1:9000"],"upstream_open":true,"upstream_local":false,"error_log":"/var/log/nginx/error.log","access_log":"/var/log/nginx/access.log","installed":true,"layout":"standard","core":"/var/www/html","config":"/var/www/html/wp-config.php","content":"/var/www/html/wp-content","version":"6.8.12","settings":"evaluated","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"db","db_port":3306,"db_server":"shop-db-1:3306","db_local":false,"db_container":"shop-db-1","db_stopped":false,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"servers":{"container":"shop-web-1","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715919,"upstreams":["shop-php-1:9000"]}}
    {"pools":{"container":"shop-php-1","running":true,"changed_at":1798715919,"version":"8.4","name":"www","file":"/usr/local/etc/php-fpm.d/www.conf","user":"www-data","listen":"shop-php-1:9000","manager":"dynamic","max_children":5}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-31T11:19:06.315814965Z"
  exit: 0
  stdout: |
    {"wp_cli":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_contained
  changes: 0
  at: "2026-12-31T11:19:08.850716037Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/containers/shop-php-1","domain":"shop.test","unnamed":false,"aliases":[],"root":"/var/www/html","real_root":"/var/www/html","container":"shop-php-1","owner":33,"user":"www-data","server":"shop-web-1","supported":true,"handler":"fpm","file":"/etc/nginx/conf.d/default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["shop-php-1:9000"],"upstream_open":true,"upstream_local":false,"error_log":"/var/log/nginx/error.log","access_log":"/var/log/nginx/access.log","installed":true,"layout":"standard","core":"/var/www/html","config":"/var/www/html/wp-config.php","content":"/var/www/html/wp-content","version":"6.8.12","settings":"evaluated","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"db","db_port":3306,"db_server":"shop-db-1:3306","db_local":false,"db_container":"shop-db-1","db_stopped":false,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"servers":{"container":"shop-web-1","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715919,"upstreams":["shop-php-1:9000"]}}
    {"pools":{"container":"shop-php-1","running":true,"changed_at":1798715919,"version":"8.4","name":"www","file":"/usr/local/etc/php-fpm.d/www.conf","user":"www-data","listen":"shop-php-1:9000","manager":"dynamic","max_children":5}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T11:19:08.999474487Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-31141","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798715948}
    {"docker":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T11:19:09.148822232Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T11:19:09.319089826Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-31T11:19:09.399721589Z"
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
  at: "2026-12-31T11:19:09.480590645Z"
  exit: 0
  stdout: |
    {"installed":false,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-31T11:19:09.566402449Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-31T11:19:09.744210093Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_contained
  changes: 0
  at: "2026-12-31T11:19:14.094073Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/containers/shop-php-1","domain":"shop.test","unnamed":false,"aliases":[],"root":"/var/www/html","real_root":"/var/www/html","container":"shop-php-1","owner":33,"user":"www-data","server":"shop-web-1","supported":true,"handler":"fpm","file":"/etc/nginx/conf.d/default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["shop-php-1:9000"],"upstream_open":true,"upstream_local":false,"error_log":"/var/log/nginx/error.log","access_log":"/var/log/nginx/access.log","installed":true,"layout":"standard","core":"/var/www/html","config":"/var/www/html/wp-config.php","content":"/var/www/html/wp-content","version":"6.8.12","settings":"evaluated","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"db","db_port":3306,"db_server":"shop-db-1:3306","db_local":false,"db_container":"shop-db-1","db_stopped":false,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"servers":{"container":"shop-web-1","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715919,"upstreams":["shop-php-1:9000"]}}
    {"pools":{"container":"shop-php-1","running":true,"changed_at":1798715919,"version":"8.4","name":"www","file":"/usr/local/etc/php-fpm.d/www.conf","user":"www-data","listen":"shop-php-1:9000","manager":"dynamic","max_children":5}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-31T11:19:14.544177481Z"
  exit: 0
  stdout: |
    {"wp_cli":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_contained
  changes: 0
  at: "2026-12-31T11:19:19.004096678Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/containers/shop-php-1","domain":"shop.test","unnamed":false,"aliases":[],"root":"/var/www/html","real_root":"/var/www/html","container":"shop-php-1","owner":33,"user":"www-data","server":"shop-web-1","supported":true,"handler":"fpm","file":"/etc/nginx/conf.d/default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["shop-php-1:9000"],"upstream_open":true,"upstream_local":false,"error_log":"/var/log/nginx/error.log","access_log":"/var/log/nginx/access.log","installed":true,"layout":"standard","core":"/var/www/html","config":"/var/www/html/wp-config.php","content":"/var/www/html/wp-content","version":"6.8.12","settings":"evaluated","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"db","db_port":3306,"db_server":"shop-db-1:3306","db_local":false,"db_container":"shop-db-1","db_stopped":false,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"servers":{"container":"shop-web-1","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715919,"upstreams":["shop-php-1:9000"]}}
    {"pools":{"container":"shop-php-1","running":true,"changed_at":1798715919,"version":"8.4","name":"www","file":"/usr/local/etc/php-fpm.d/www.conf","user":"www-data","listen":"shop-php-1:9000","manager":"dynamic","max_children":5}}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: files.stage_edit
  args:
    id: 5dd7652cfda7
    file: /var/www/html/wp-content/plugins/quick-gallery
  changes: 0
  at: "2026-12-31T11:19:25.613985548Z"
  exit: 0
  stdout: |
    {"staged":1}
  stderr: |
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    stat: cannot statx '/var/lib/wpdoctor-files': No such file or directory
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: files.swap_in
  args:
    id: 5dd7652cfda7
  changes: 1
  at: "2026-12-31T11:19:26.691959816Z"
  exit: 0
  stdout: |
    {"kept":"/var/www/html/wp-content/plugins/.wpdoctor-5dd7652cfda7/old"}
  stderr: |
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.reset_opcache
  changes: 2
  at: "2026-12-31T11:19:29.414104146Z"
  exit: 0
  stdout: |
    {"way":"worker"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 3
  at: "2026-12-31T11:19:30.162199741Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-31141","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798715970}
    {"docker":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-31T11:19:30.280535152Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 3
  at: "2026-12-31T11:19:30.394732881Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 3
  at: "2026-12-31T11:19:30.520904536Z"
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
  at: "2026-12-31T11:19:30.595610131Z"
  exit: 0
  stdout: |
    {"installed":false,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 3
  at: "2026-12-31T11:19:30.642168466Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 3
  at: "2026-12-31T11:19:30.712260381Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_contained
  changes: 3
  at: "2026-12-31T11:19:33.494553373Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/containers/shop-php-1","domain":"shop.test","unnamed":false,"aliases":[],"root":"/var/www/html","real_root":"/var/www/html","container":"shop-php-1","owner":33,"user":"www-data","server":"shop-web-1","supported":true,"handler":"fpm","file":"/etc/nginx/conf.d/default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["shop-php-1:9000"],"upstream_open":true,"upstream_local":false,"error_log":"/var/log/nginx/error.log","access_log":"/var/log/nginx/access.log","installed":true,"layout":"standard","core":"/var/www/html","config":"/var/www/html/wp-config.php","content":"/var/www/html/wp-content","version":"6.8.12","settings":"evaluated","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"db","db_port":3306,"db_server":"shop-db-1:3306","db_local":false,"db_container":"shop-db-1","db_stopped":false,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"servers":{"container":"shop-web-1","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715919,"upstreams":["shop-php-1:9000"]}}
    {"pools":{"container":"shop-php-1","running":true,"changed_at":1798715919,"version":"8.4","name":"www","file":"/usr/local/etc/php-fpm.d/www.conf","user":"www-data","listen":"shop-php-1:9000","manager":"dynamic","max_children":5}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 3
  at: "2026-12-31T11:19:33.724363289Z"
  exit: 0
  stdout: |
    {"wp_cli":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_contained
  changes: 3
  at: "2026-12-31T11:19:36.126291868Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/containers/shop-php-1","domain":"shop.test","unnamed":false,"aliases":[],"root":"/var/www/html","real_root":"/var/www/html","container":"shop-php-1","owner":33,"user":"www-data","server":"shop-web-1","supported":true,"handler":"fpm","file":"/etc/nginx/conf.d/default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["shop-php-1:9000"],"upstream_open":true,"upstream_local":false,"error_log":"/var/log/nginx/error.log","access_log":"/var/log/nginx/access.log","installed":true,"layout":"standard","core":"/var/www/html","config":"/var/www/html/wp-config.php","content":"/var/www/html/wp-content","version":"6.8.12","settings":"evaluated","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"db","db_port":3306,"db_server":"shop-db-1:3306","db_local":false,"db_container":"shop-db-1","db_stopped":false,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"servers":{"container":"shop-web-1","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715919,"upstreams":["shop-php-1:9000"]}}
    {"pools":{"container":"shop-php-1","running":true,"changed_at":1798715919,"version":"8.4","name":"www","file":"/usr/local/etc/php-fpm.d/www.conf","user":"www-data","listen":"shop-php-1:9000","manager":"dynamic","max_children":5}}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 3
  at: "2026-12-31T11:19:36.981072482Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.443","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.067","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-31T11:19:40.008813279Z"
  exit: 0
  stdout: |
    {"ended":1798715980}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 3
  at: "2026-12-31T11:19:45.040723335Z"
  exit: 0
  stdout: |
    {"ended":1798715985}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 3
  at: "2026-12-31T11:19:45.766576431Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.057","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.073","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.074","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":0}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798715980
  changes: 3
  at: "2026-12-31T11:19:46.840543039Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/error.log"}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: web.replies
  args:
    since: 1798715929
  changes: 3
  at: "2026-12-31T11:19:47.922405839Z"
  exit: 0
  stdout: |
    {"total":22,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":9,"at":1798715934}}
    {"from":1798715925,"every":5,"counts":[5,4,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/access.log"}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: files.fingerprint
  args:
    id: 5dd7652cfda7
  changes: 3
  at: "2026-12-31T11:19:48.7702601Z"
  exit: 0
  stdout: |
    {"digest":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}
  stderr: |
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
