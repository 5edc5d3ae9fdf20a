format: 1
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "false"
  container.docker of host web1: "true"
  cron.calls-fail on shop.test: clear
  cron.not-run on shop.test: clear
  cron.piled-up on shop.test: clear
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
  fpm shop-php-1: there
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
  http.php-container-gone on shop.test: clear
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
  php.fpm of fpm shop-php-1: "true"
  php.fpm of host web1: "false"
  php.fpm of site shop.test: "true"
  php.opcache-short on shop.test: clear
  pool shop-php-1: there
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis.no-answer on shop.test: skipped
  redis.refuses-writes on shop.test: skipped
  redis.shared-keys on shop.test: clear
  scheduler.late on shop.test: clear
  scheduler.old-rows on shop.test: clear
  site shop.test: there
  site.database-errors on shop.test: clear
  site.failing-writes on shop.test: clear
  site.not-served on shop.test: clear
  the calls of db.list_servers: "1"
  the calls of host.describe: "1"
  the calls of host.disks: "1"
  the calls of http.probe: "1"
  the calls of php.list_pools: "1"
  the calls of redis.list_servers: "1"
  the calls of web.certificate: "1"
  the calls of web.list_servers: "1"
  the calls of web.name_other: "1"
  the calls of web.replies: "1"
  the calls of web.upstream_errors: "1"
  the calls of wp.cron: "1"
  the calls of wp.database: "1"
  the calls of wp.errors: "1"
  the calls of wp.files: "1"
  the calls of wp.list_contained: "1"
  the calls of wp.list_sites: "1"
  the calls of wp.options: "1"
  the calls of wp.php: "1"
  the calls of wp.scheduler: "1"
  the fpm of pool shop-php-1: shop-php-1 (verified)
  the pool of site shop.test: shop-php-1/pool (verified)
  the webserver of site shop.test: shop-web-1 (verified)
  tls.expiring on shop.test: clear
  tls.stale on shop.test: clear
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
  wp.autoload-large on shop.test: clear
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.maintenance-stuck on shop.test: clear
  wp.settings-unknown on shop.test: clear
  wp.updating on shop.test: clear
  wp.upkeep on shop.test: clear
started_at: "2026-12-31T11:19:05.778528982Z"
run: ba8e8103340b
inventory:
- host: web1
  kind: fpm
  key: shop-php-1
  name: shop-php-1
  adapter: docker
  facts:
    changed_at:
      value: 1798715934
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    container:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    unit:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
    hostname:
      value: eval-31144
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
    memory:
      value: 25273532416
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-31T11:18:58.882490307Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
    cache.redis:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:58.902507657Z"
    container.docker:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
    db.mysql:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:58.97646431Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
    php.fpm:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:58.882490307Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-31T11:18:58.739374755Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:59.021234019Z"
    web.nginx:
      value: false
      certainty: verified
      at: "2026-12-31T11:18:59.021146829Z"
    wordpress.wp_cli:
      value: false
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
- host: web1
  kind: pool
  key: shop-php-1/pool
  name: shop-php-1
  adapter: docker
  facts:
    file:
      value: /usr/local/etc/php-fpm.d/www.conf
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    listen:
      value: shop-php-1:9000
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    section:
      value: www
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    unit:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
  links:
    fpm:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
- host: web1
  kind: site
  key: /containers/shop-php-1
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/access.log
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T11:19:05.745041864Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    config:
      value: /var/www/html/wp-config.php
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    container:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    content:
      value: /var/www/html/wp-content
      certainty: inferred
      at: "2026-12-31T11:19:02.844803359Z"
    core:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    db_container:
      value: shop-db-1
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    db_host:
      value: db
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    db_local:
      value: false
      certainty: inferred
      at: "2026-12-31T11:19:02.844803359Z"
    db_name:
      value: shop
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T11:19:02.844803359Z"
    db_server:
      value: shop-db-1:3306
      certainty: inferred
      at: "2026-12-31T11:19:02.844803359Z"
    db_stopped:
      value: false
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    error_log:
      value: /var/log/nginx/error.log
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T11:19:02.844803359Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T11:19:05.745041864Z"
    owner:
      value: "33"
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    path:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T11:19:05.745041864Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    real_path:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T11:19:02.844803359Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T11:19:02.844803359Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    served_by:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    settings:
      value: evaluated
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T11:19:05.745041864Z"
    table_prefix:
      value: wp_
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T11:19:05.745041864Z"
    upstream_local:
      value: false
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    upstreams:
      value:
      - shop-php-1:9000
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    vhost:
      value: /etc/nginx/conf.d/default.conf
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
  links:
    pool:
      value: shop-php-1/pool
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
    webserver:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:19:02.844803359Z"
- host: web1
  kind: webserver
  key: shop-web-1
  name: shop-web-1
  adapter: docker
  facts:
    changed_at:
      value: 1798715934
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    container:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    supported:
      value: true
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    unit:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
    upstreams:
      value:
      - shop-php-1:9000
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
  capabilities:
    web.nginx:
      value: false
      certainty: verified
      at: "2026-12-31T11:19:02.638575544Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T11:19:06.087549772Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-31144","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798715946}
    {"docker":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: php.list_pools
  changes: 0
  at: "2026-12-31T11:19:06.216938243Z"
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
  at: "2026-12-31T11:19:06.244722825Z"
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
  at: "2026-12-31T11:19:06.279209767Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-31T11:19:06.320744053Z"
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
  at: "2026-12-31T11:19:06.352376107Z"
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
  at: "2026-12-31T11:19:08.891568069Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/containers/shop-php-1","domain":"shop.test","unnamed":false,"aliases":[],"root":"/var/www/html","real_root":"/var/www/html","container":"shop-php-1","owner":33,"user":"www-data","server":"shop-web-1","supported":true,"handler":"fpm","file":"/etc/nginx/conf.d/default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["shop-php-1:9000"],"upstream_open":true,"upstream_local":false,"error_log":"/var/log/nginx/error.log","access_log":"/var/log/nginx/access.log","installed":true,"layout":"standard","core":"/var/www/html","config":"/var/www/html/wp-config.php","content":"/var/www/html/wp-content","version":"6.8.12","settings":"evaluated","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"db","db_port":3306,"db_server":"shop-db-1:3306","db_local":false,"db_container":"shop-db-1","db_stopped":false,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"servers":{"container":"shop-web-1","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715934,"upstreams":["shop-php-1:9000"]}}
    {"pools":{"container":"shop-php-1","running":true,"changed_at":1798715934,"version":"8.4","name":"www","file":"/usr/local/etc/php-fpm.d/www.conf","user":"www-data","listen":"shop-php-1:9000","manager":"dynamic","max_children":5}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-31T11:19:09.140010329Z"
  exit: 0
  stdout: |
    {"wp_cli":false}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: http.probe
  args:
    times: 1
  changes: 0
  at: "2026-12-31T11:19:09.668487508Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.204","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  tool: host.disks
  changes: 0
  at: "2026-12-31T11:19:09.787284094Z"
  exit: 0
  stdout: |
    {"at":1798715949}
    {"disks":{"mount":"/","uses":["system","database","redis","temporary","logs"],"sites":[],"size":97572749312,"free":37006524416,"inodes":16777216,"free_inodes":16076084}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054320640,"inodes":819200,"free_inodes":818975}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409593}}
    {"disks":{"mount":"/var/lib/containers","uses":[],"sites":[],"size":2147483648,"free":1785499648,"inodes":3085148,"free_inodes":3076673}}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798715045
  changes: 0
  at: "2026-12-31T11:19:12.462155775Z"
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
    since: 1798715045
  changes: 0
  at: "2026-12-31T11:19:14.578026527Z"
  exit: 0
  stdout: |
    {"total":7,"unattributed":0,"served_at":0}
    {"from":1798715045,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/access.log"}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-31T11:19:14.933539413Z"
  exit: 0
  stdout: |
    {"maintenance":"","unpacked":0,"updaters":0}
    {"config_bytes":987,"config_whole":true}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-31T11:19:15.16494599Z"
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
  tool: wp.options
  changes: 0
  at: "2026-12-31T11:19:16.098488311Z"
  exit: 0
  stdout: |
    {"autoloaded":116,"autoloaded_size":37101}
    {"largest":{"name":"_transient_wp_core_block_css_files","size":20315}}
    {"largest":{"name":"_transient_wp_styles_for_blocks","size":10690}}
    {"largest":{"name":"wp_user_roles","size":3133}}
    {"largest":{"name":"cron","size":1046}}
    {"largest":{"name":"widget_block","size":890}}
    {"plugin_updates":0,"indexable":1,"newcomers_become":"none"}
    {"admins":["admin"],"switches":["DISABLE_WP_CRON"],"config_mode":"0644"}
  stderr: |
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-31T11:19:16.29483148Z"
  exit: 0
  stdout: |
    {"extensions":["core","date","libxml","openssl","pcre","zlib","filter","hash","json","pcntl","random","reflection","spl","session","standard","sodium","mysqlnd","pdo","xml","calendar","ctype","curl","dom","mbstring","ffi","fileinfo","ftp","gd","gettext","iconv","exif","mysqli","pdo_mysql","phar","posix","readline","shmop","simplexml","sockets","sysvmsg","sysvsem","sysvshm","tokenizer","xmlreader","xmlwriter","xsl","zend_opcache"]}
    {"version":"8.4","folder":"/usr/local/etc/php"}
    {"rereads":true,"jit":false}
    {"sendmail":"/usr/sbin/sendmail","has_sendmail":false}
    {"opcache_size":125829120,"opcache_files":10000}
    {"opcache_used":22883328}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: web.certificate
  changes: 0
  at: "2026-12-31T11:19:18.433181366Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.errors
  args:
    since: 1798715045
  changes: 0
  at: "2026-12-31T11:19:18.781831022Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.cron
  args:
    late: 3600
  changes: 0
  at: "2026-12-31T11:19:19.434456038Z"
  exit: 0
  stdout: |
    {"schedules":{"blog":"shop.test","events":6,"size":1046,"overdue":0,"oldest":0,"spawned":0}}
    {"hooks":{"name":"recovery_mode_clean_expired_keys","events":1,"blog":"shop.test"}}
    {"disabled":true}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.scheduler
  args:
    late: 3600
    retention: 3456000
  changes: 0
  at: "2026-12-31T11:19:19.582927052Z"
  exit: 0
  stdout: ""
