format: 1
fault:
  site: shop.test
  subject: shop-php-1
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  anomaly.host-changed on shop.test: fired for /etc/containers/networks/shop_default.json, /etc/hostname, /etc/hosts, /etc/machine-id, /etc/ssh/ssh_host_rsa_key, /etc/ssh/ssh_host_rsa_key.pub, /etc/ssh/ssh_host_ed25519_key, /etc/ssh/ssh_host_ed25519_key.pub
  anomaly.new-error on shop.test: unknown
  anomaly.site-changed on shop.test: unknown
  cache.defeated on shop.test: skipped
  cache.redis of host web1: "false"
  container.docker of host web1: "true"
  cron.calls-fail on shop.test: unknown
  cron.not-run on shop.test: unknown
  cron.piled-up on shop.test: unknown
  db.busy on shop.test: unknown
  db.connections-used-up on shop.test: unknown
  db.index-missing on shop.test: unknown
  db.lock-waiters on shop.test: unknown
  db.mysql of host web1: "false"
  db.not-running on shop.test: unknown
  db.page-table-fails on shop.test: unknown
  db.read-only on shop.test: unknown
  db.refuses-site on shop.test: unknown
  db.repeated-scan on shop.test: unknown
  db.scan-holds-workers on shop.test: unknown
  db.serves-container on shop.test: unknown
  db.service-stopped on shop.test: clear
  db.table-crashed on shop.test: unknown
  db.tables-missing on shop.test: unknown
  db.unnumbered on shop.test: unknown
  disk.fails-requests on shop.test: unknown
  disk.full on web1: clear
  disk.no-inodes on web1: clear
  disk.under-database on web1: clear
  disk.under-php on web1: clear
  disk.under-redis on web1: clear
  disk.under-site on web1: clear
  files.block-requests on shop.test: unknown
  files.blocked on shop.test: unknown
  files.cut-short on shop.test: unknown
  files.lost-prepend on shop.test: unknown
  fpm shop-php-1: there
  fpm.asked-to-stop on shop-php-1: fired for shop-php-1
  fpm.config-error on shop-php-1: unknown
  fpm.config-valid on shop-php-1: unknown
  fpm.container-down on shop-php-1: fired for shop-php-1
  fpm.container-restarted on shop-php-1: clear
  fpm.not-running on shop-php-1: fired for shop-php-1
  fpm.reloads-drop on shop.test: clear
  fpm.restarted-itself on shop-php-1: skipped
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
  http.php-container-gone on shop.test: fired for shop.test
  http.php-unproven on shop.test: clear
  http.php-unreachable on shop.test: skipped
  http.server-errors on shop.test: clear
  http.slow on shop.test: fired for shop.test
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
  perf.evenly-slow on shop.test: unknown
  perf.slow-part on shop.test: unknown
  php.cache-at-fault on shop.test: unknown
  php.code-error on shop.test: unknown
  php.extension-missing on shop.test: unknown
  php.fails-apart on shop.test: skipped
  php.fpm of fpm shop-php-1: "true"
  php.fpm of host web1: "false"
  php.fpm of site shop.test: "true"
  php.lost-prepend on shop.test: unknown
  php.memory-limit on shop.test: unknown
  php.opcache-short on shop.test: unknown
  php.other-fatal on shop.test: unknown
  php.parent-lacks-name on shop.test: skipped
  php.parse-error on shop.test: unknown
  php.plugin-ends-page on shop.test: skipped
  php.plugins-conflict on shop.test: unknown
  php.stale-code on shop.test: skipped
  php.time-limit on shop.test: unknown
  pool shop-php-1: there
  pool.crashes-reset on shop.test: clear
  pool.exhausted on shop.test: clear
  pool.limit-logged on shop.test: unknown
  pool.neighbour-busy on shop.test: skipped
  pool.not-listening on shop.test: clear
  pool.terminates on shop.test: unknown
  pool.waits-for-file on shop.test: skipped
  pool.waits-for-itself on shop.test: skipped
  pool.waits-for-session on shop.test: skipped
  pool.waits-outside on shop.test: skipped
  pool.workers-crash on shop.test: unknown
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  process.astray on web1: clear
  process.heavy-io on web1: clear
  process.importing on web1: clear
  process.runaway on web1: clear
  process.runners-overlap on web1: clear
  redis.no-answer on shop.test: skipped
  redis.refuses-writes on shop.test: skipped
  redis.shared-keys on shop.test: clear
  site shop.test: there
  site.calls-itself on shop.test: skipped
  site.calls-out on shop.test: skipped
  site.database-errors on shop.test: unknown
  site.failing-writes on shop.test: unknown
  site.new-errors on shop.test after the change: clear
  site.not-served on shop.test: clear
  site.php-answers on shop.test after the change: skipped
  site.php-unproven on shop.test after the change: skipped
  site.serving on shop.test after the change: fired for shop.test
  site.starts-session on shop.test: skipped
  site.still-failing on shop.test after the change: clear
  the calls of container.start: "1"
  the calls of container.state: "3"
  the calls of db.list_servers: "4"
  the calls of host.changes: "1"
  the calls of host.describe: "4"
  the calls of host.disks: "1"
  the calls of host.kernel_log: "1"
  the calls of host.processes: "1"
  the calls of host.wait: "2"
  the calls of http.probe: "3"
  the calls of http.view: "1"
  the calls of php.list_pools: "4"
  the calls of php.log: "1"
  the calls of php.watch_pool: "1"
  the calls of redis.list_servers: "4"
  the calls of web.list_servers: "7"
  the calls of web.name_other: "4"
  the calls of web.reload: "1"
  the calls of web.replies: "2"
  the calls of web.traffic: "1"
  the calls of web.upstream_errors: "3"
  the calls of wp.changes: "1"
  the calls of wp.cron: "1"
  the calls of wp.database: "1"
  the calls of wp.errors: "2"
  the calls of wp.files: "1"
  the calls of wp.list_contained: "7"
  the calls of wp.list_sites: "4"
  the calls of wp.options: "1"
  the calls of wp.php: "1"
  the fpm of pool shop-php-1: shop-php-1 (verified)
  the pool of site shop.test: shop-php-1/pool (verified)
  the proposal of start-container: snapshot [], do [container.start(shop-php-1) web.reload()], undo [], validations 1, edits 0, cautions 0
  the webserver of site shop.test: shop-web-1 (verified)
  traffic.checkouts on shop.test: clear
  traffic.crawler-flood on shop.test: clear
  traffic.facet-crawl on shop.test: clear
  traffic.login-flood on shop.test: clear
  traffic.lopsided on shop.test: clear
  traffic.ordinary on shop.test: clear
  traffic.polling on shop.test: clear
  traffic.scanner-flood on shop.test: clear
  upstream.absent on shop.test: clear
  upstream.denied on shop.test: clear
  upstream.header-too-big on shop.test: clear
  upstream.overflowing on shop.test: clear
  upstream.undeclared on shop.test: unknown
  web.access_log of site shop.test: "true"
  web.apache of host web1: "false"
  web.htaccess-rejected on shop.test: unknown
  web.limit-reached on shop.test: unknown
  web.nginx of host web1: "false"
  web.nginx of webserver shop-web-1: "false"
  web.supported of site shop.test: "true"
  web.workers-crash on shop.test: unknown
  webserver shop-web-1: there
  wordpress.wp_cli of host web1: "false"
  wp.answers-unavailable on shop.test: clear
  wp.autoload-large on shop.test: unknown
  wp.config-missing on shop.test: clear
  wp.core-missing on shop.test: clear
  wp.maintenance-stuck on shop.test: unknown
  wp.settings-unknown on shop.test: fired for shop.test
  wp.updating on shop.test: unknown
started_at: "2026-12-31T11:17:21.424349411Z"
run: a319a24bac84
inventory:
- host: web1
  kind: fpm
  key: shop-php-1
  name: shop-php-1
  adapter: docker
  facts:
    changed_at:
      value: 1798715826
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    container:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    unit:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
    hostname:
      value: eval-31141
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
    memory:
      value: 25273532416
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-31T11:17:11.714798625Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
    cache.redis:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:11.75072908Z"
    container.docker:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
    db.mysql:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:11.671524466Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
    php.fpm:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:11.714798625Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:11.517338097Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:11.749311556Z"
    web.nginx:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:11.748586459Z"
    wordpress.wp_cli:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
- host: web1
  kind: pool
  key: shop-php-1/pool
  name: shop-php-1
  adapter: docker
  facts:
    file:
      value: /usr/local/etc/php-fpm.d/www.conf
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    listen:
      value: shop-php-1:9000
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    section:
      value: www
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    unit:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
  links:
    fpm:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
- host: web1
  kind: site
  key: /containers/shop-php-1
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/access.log
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T11:17:18.327034259Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    config:
      value: /var/www/html/wp-config.php
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    container:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    content:
      value: /var/www/html/wp-content
      certainty: inferred
      at: "2026-12-31T11:17:15.382307353Z"
    core:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    db_container:
      value: shop-db-1
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    db_host:
      value: db
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    db_local:
      value: false
      certainty: inferred
      at: "2026-12-31T11:17:15.382307353Z"
    db_name:
      value: shop
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T11:17:15.382307353Z"
    db_server:
      value: shop-db-1:3306
      certainty: inferred
      at: "2026-12-31T11:17:15.382307353Z"
    db_stopped:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    error_log:
      value: /var/log/nginx/error.log
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T11:17:15.382307353Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T11:17:18.327034259Z"
    owner:
      value: "33"
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    path:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T11:17:18.327034259Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    real_path:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T11:17:15.382307353Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T11:17:15.382307353Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    served_by:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    settings:
      value: evaluated
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T11:17:18.327034259Z"
    table_prefix:
      value: wp_
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T11:17:18.327034259Z"
    upstream_local:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    upstreams:
      value:
      - shop-php-1:9000
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    vhost:
      value: /etc/nginx/conf.d/default.conf
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
  links:
    pool:
      value: shop-php-1/pool
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
    webserver:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:17:15.382307353Z"
- host: web1
  kind: webserver
  key: shop-web-1
  name: shop-web-1
  adapter: docker
  facts:
    changed_at:
      value: 1798715827
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    container:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    supported:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    unit:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
    upstreams:
      value:
      - shop-php-1:9000
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
  capabilities:
    web.nginx:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:15.161514619Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T11:17:21.666377368Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-31141","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798715841}
    {"docker":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-31T11:17:21.761890986Z"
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
  at: "2026-12-31T11:17:21.788036404Z"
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
  at: "2026-12-31T11:17:21.846023667Z"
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
  at: "2026-12-31T11:17:21.882011908Z"
  exit: 0
  stdout: |
    {"installed":false,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T11:17:21.982279745Z"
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
  at: "2026-12-31T11:17:23.062579275Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/containers/shop-php-1","domain":"shop.test","unnamed":false,"aliases":[],"root":"/var/www/html","real_root":"/var/www/html","container":"shop-php-1","owner":"","user":"","server":"shop-web-1","supported":true,"handler":"fpm","file":"/etc/nginx/conf.d/default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["shop-php-1:9000"],"upstream_open":false,"upstream_local":false,"error_log":"/var/log/nginx/error.log","access_log":"/var/log/nginx/access.log","installed":true,"layout":"","core":"/var/www/html","config":"","content":"","version":"","settings":"unreadable","multisite":"","db_name":"","table_prefix":"","db_host":"","db_port":"","db_server":"","db_local":false,"db_container":"","db_stopped":false,"redis_server":"","redis_database":"","redis_prefix":"","redis_in_use":"","redis_keys":""}}
    {"servers":{"container":"shop-web-1","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715827,"upstreams":["shop-php-1:9000"]}}
    {"pools":{"container":"shop-php-1","running":false,"changed_at":1798715839,"version":"","name":"","file":"","user":"","listen":"shop-php-1:9000","manager":"","max_children":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-31T11:17:23.178233991Z"
  exit: 0
  stdout: |
    {"wp_cli":false}
- target:
    host: web1
    kind: pool
    key: shop-php-1/pool
    name: shop-php-1
  tool: php.log
  args:
    since: 1798714941
  changes: 0
  at: "2026-12-31T11:17:23.507921725Z"
  exit: 1
  stdout: ""
  stderr: |
    the container shop-php-1 is not running
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: container.state
  args:
    name: shop-php-1
  changes: 0
  at: "2026-12-31T11:17:23.545989544Z"
  exit: 0
  stdout: |
    {"running":false,"state":"exited","status":0,"out_of_memory":false,"restarts":0,"changed_at":1798715839}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: http.view
  args:
    page: /
  changes: 0
  at: "2026-12-31T11:17:31.199458427Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"broken\",\"status\":0,\"server\":\"\",\"headers\":[]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-31T11:17:31.284578263Z"
  exit: 0
  stdout: |
    {"replies":{"status":0,"seconds":"8.005","bytes":0,"complete":false,"from_php":false,"timed_out":true,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":0}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798714941
  changes: 0
  at: "2026-12-31T11:17:33.583509523Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/error.log"}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.errors
  args:
    since: 1798714941
  changes: 0
  at: "2026-12-31T11:17:33.667137715Z"
  exit: 0
  stdout: |
    {"unread":"PHP's logs are not read while shop-php-1 is not running"}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: web.replies
  args:
    since: 1798714941
  changes: 0
  at: "2026-12-31T11:17:33.764848836Z"
  exit: 0
  stdout: |
    {"total":6,"unattributed":0,"served_at":0}
    {"from":1798714940,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/access.log"}
- target:
    host: web1
    kind: pool
    key: shop-php-1/pool
    name: shop-php-1
  tool: php.watch_pool
  changes: 0
  at: "2026-12-31T11:17:34.349870582Z"
  exit: 1
  stdout: ""
  stderr: |
    no PHP-FPM is seen to run in shop-php-1
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.options
  changes: 0
  at: "2026-12-31T11:17:34.666376916Z"
  exit: 1
  stdout: ""
  stderr: |
    the container shop-php-1 is not running
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.database
  changes: 0
  at: "2026-12-31T11:17:35.013574371Z"
  exit: 1
  stdout: ""
  stderr: |
    the container shop-php-1 is not running
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-31T11:17:35.266029419Z"
  exit: 0
  stdout: |
    {"at":1798715855}
    {"disks":{"mount":"/","uses":["system","database","redis","temporary","logs"],"sites":[],"size":97572749312,"free":37069209600,"inodes":16777216,"free_inodes":16076131}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5054709760,"free":5054382080,"inodes":819200,"free_inodes":818989}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2527354880,"free":2527354880,"inodes":409600,"free_inodes":409593}}
    {"disks":{"mount":"/var/lib/containers","uses":[],"sites":[],"size":2147483648,"free":1785499648,"inodes":3085148,"free_inodes":3076676}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.processes
  changes: 0
  at: "2026-12-31T11:17:35.351112521Z"
  exit: 0
  stdout: |
    {"cpus":2,"cpu":0.05,"demand":0.05,"io_stall":0.00}
    {"memory":25273532416,"available":22750150656,"swapped":0}
    {"groups":{"name":"mariadbd","role":"database","user":"mysql","site":"","pid":234,"parent":"conmon","nice":0,"astray":"","processes":1,"cpu":0.00,"demand":0.00,"memory":97275904,"io":0,"blocked":0.0,"oldest":28,"newest":28}}
    {"groups":{"name":"systemd-journal","role":"other","user":"root","site":"","pid":24,"parent":"systemd","nice":0,"astray":"","processes":1,"cpu":0.05,"demand":0.05,"memory":3747840,"io":507124,"blocked":0.0,"oldest":36,"newest":36}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798714941
  changes: 0
  at: "2026-12-31T11:17:35.575931762Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-31T11:17:36.234390635Z"
  exit: 1
  stdout: ""
  stderr: |
    the container shop-php-1 is not running
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.php
  changes: 0
  at: "2026-12-31T11:17:36.255630019Z"
  exit: 1
  stdout: ""
  stderr: |
    the container shop-php-1 is not running
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: web.traffic
  args:
    since: 1798715721
  changes: 0
  at: "2026-12-31T11:17:36.578801798Z"
  exit: 0
  stdout: |
    {"total":4}
    {"kinds":{"kind":"not-found","name":"","count":1,"clients":1,"urls":1,"first":1798715830,"at":1798715830}}
    {"kinds":{"kind":"robot","name":"curl","count":4,"clients":1,"urls":2,"first":1798715830,"at":1798715841}}
    {"kinds":{"kind":"parameter","name":"password","count":1,"clients":1,"urls":1,"first":1798715830,"at":1798715830}}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798715827
  changes: 0
  at: "2026-12-31T11:17:36.759374303Z"
  exit: 0
  stdout: |
    {"log":"/var/log/nginx/error.log"}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.cron
  args:
    late: 3600
  changes: 0
  at: "2026-12-31T11:17:37.106713924Z"
  exit: 1
  stdout: ""
  stderr: |
    the container shop-php-1 is not running
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.changes
  args:
    since: 1798693341
  changes: 0
  at: "2026-12-31T11:17:37.532793951Z"
  exit: 0
  stdout: |
    {"changes":{"kind":"package","name":"runc (install to 1.1.15+ds1-2+b4)","at":1798712591}}
    {"changes":{"kind":"package","name":"podman-docker (install to 5.4.2+ds1-2+b2)","at":1798712590}}
    {"changes":{"kind":"package","name":"podman (install to 5.4.2+ds1-2+b2)","at":1798712590}}
    {"changes":{"kind":"package","name":"pinentry-curses (install to 1.3.1-2)","at":1798712590}}
    {"changes":{"kind":"package","name":"netavark (install to 1.14.0-2)","at":1798712589}}
    {"changes":{"kind":"package","name":"libsubid5 (install to 1:4.17.4-2)","at":1798712589}}
    {"changes":{"kind":"package","name":"libnpth0t64 (install to 1.8-3)","at":1798712589}}
    {"changes":{"kind":"package","name":"libksba8 (install to 1.6.7-2+b1)","at":1798712589}}
    {"changes":{"kind":"file","name":"/etc/containers/networks/shop_default.json","at":1798715825}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key.pub","at":1798715818}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key","at":1798715818}}
    {"changes":{"kind":"file","name":"/etc/machine-id","at":1798715818}}
    {"changes":{"kind":"file","name":"/etc/hosts","at":1798715818}}
    {"changes":{"kind":"file","name":"/etc/hostname","at":1798715818}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key.pub","at":1798715817}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key","at":1798715817}}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.changes
  args:
    since: 1798693341
  changes: 0
  at: "2026-12-31T11:17:37.738075821Z"
  exit: 1
  stdout: ""
  stderr: |
    the container shop-php-1 is not running
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.errors
  args:
    since: 1798693341
  changes: 0
  at: "2026-12-31T11:17:38.870133846Z"
  exit: 0
  stdout: |
    {"unread":"PHP's logs are not read while shop-php-1 is not running"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T11:17:38.993201884Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-31141","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798715858}
    {"docker":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T11:17:39.160546939Z"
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
  at: "2026-12-31T11:17:39.272319297Z"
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
  at: "2026-12-31T11:17:39.326116268Z"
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
  at: "2026-12-31T11:17:39.422578725Z"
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
  at: "2026-12-31T11:17:39.4737107Z"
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
  at: "2026-12-31T11:17:39.625277966Z"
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
  at: "2026-12-31T11:17:41.529935647Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/containers/shop-php-1","domain":"shop.test","unnamed":false,"aliases":[],"root":"/var/www/html","real_root":"/var/www/html","container":"shop-php-1","owner":"","user":"","server":"shop-web-1","supported":true,"handler":"fpm","file":"/etc/nginx/conf.d/default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["shop-php-1:9000"],"upstream_open":false,"upstream_local":false,"error_log":"/var/log/nginx/error.log","access_log":"/var/log/nginx/access.log","installed":true,"layout":"","core":"/var/www/html","config":"","content":"","version":"","settings":"unreadable","multisite":"","db_name":"","table_prefix":"","db_host":"","db_port":"","db_server":"","db_local":false,"db_container":"","db_stopped":false,"redis_server":"","redis_database":"","redis_prefix":"","redis_in_use":"","redis_keys":""}}
    {"servers":{"container":"shop-web-1","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715827,"upstreams":["shop-php-1:9000"]}}
    {"pools":{"container":"shop-php-1","running":false,"changed_at":1798715839,"version":"","name":"","file":"","user":"","listen":"shop-php-1:9000","manager":"","max_children":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-31T11:17:41.936775588Z"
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
  at: "2026-12-31T11:17:43.388254124Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/containers/shop-php-1","domain":"shop.test","unnamed":false,"aliases":[],"root":"/var/www/html","real_root":"/var/www/html","container":"shop-php-1","owner":"","user":"","server":"shop-web-1","supported":true,"handler":"fpm","file":"/etc/nginx/conf.d/default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["shop-php-1:9000"],"upstream_open":false,"upstream_local":false,"error_log":"/var/log/nginx/error.log","access_log":"/var/log/nginx/access.log","installed":true,"layout":"","core":"/var/www/html","config":"","content":"","version":"","settings":"unreadable","multisite":"","db_name":"","table_prefix":"","db_host":"","db_port":"","db_server":"","db_local":false,"db_container":"","db_stopped":false,"redis_server":"","redis_database":"","redis_prefix":"","redis_in_use":"","redis_keys":""}}
    {"servers":{"container":"shop-web-1","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715827,"upstreams":["shop-php-1:9000"]}}
    {"pools":{"container":"shop-php-1","running":false,"changed_at":1798715839,"version":"","name":"","file":"","user":"","listen":"shop-php-1:9000","manager":"","max_children":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: container.state
  args:
    name: shop-php-1
  changes: 0
  at: "2026-12-31T11:17:43.768156832Z"
  exit: 0
  stdout: |
    {"running":false,"state":"exited","status":0,"out_of_memory":false,"restarts":0,"changed_at":1798715839}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T11:17:43.972458065Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-31141","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798715863}
    {"docker":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-31T11:17:44.130180734Z"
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
  at: "2026-12-31T11:17:44.262185931Z"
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
  at: "2026-12-31T11:17:44.32640083Z"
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
  at: "2026-12-31T11:17:44.415033703Z"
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
  at: "2026-12-31T11:17:44.462988841Z"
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
  at: "2026-12-31T11:17:44.54227674Z"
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
  at: "2026-12-31T11:17:46.283507387Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/containers/shop-php-1","domain":"shop.test","unnamed":false,"aliases":[],"root":"/var/www/html","real_root":"/var/www/html","container":"shop-php-1","owner":"","user":"","server":"shop-web-1","supported":true,"handler":"fpm","file":"/etc/nginx/conf.d/default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["shop-php-1:9000"],"upstream_open":false,"upstream_local":false,"error_log":"/var/log/nginx/error.log","access_log":"/var/log/nginx/access.log","installed":true,"layout":"","core":"/var/www/html","config":"","content":"","version":"","settings":"unreadable","multisite":"","db_name":"","table_prefix":"","db_host":"","db_port":"","db_server":"","db_local":false,"db_container":"","db_stopped":false,"redis_server":"","redis_database":"","redis_prefix":"","redis_in_use":"","redis_keys":""}}
    {"servers":{"container":"shop-web-1","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715827,"upstreams":["shop-php-1:9000"]}}
    {"pools":{"container":"shop-php-1","running":false,"changed_at":1798715839,"version":"","name":"","file":"","user":"","listen":"shop-php-1:9000","manager":"","max_children":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-31T11:17:46.660392945Z"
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
  at: "2026-12-31T11:17:48.040907376Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/containers/shop-php-1","domain":"shop.test","unnamed":false,"aliases":[],"root":"/var/www/html","real_root":"/var/www/html","container":"shop-php-1","owner":"","user":"","server":"shop-web-1","supported":true,"handler":"fpm","file":"/etc/nginx/conf.d/default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["shop-php-1:9000"],"upstream_open":false,"upstream_local":false,"error_log":"/var/log/nginx/error.log","access_log":"/var/log/nginx/access.log","installed":true,"layout":"","core":"/var/www/html","config":"","content":"","version":"","settings":"unreadable","multisite":"","db_name":"","table_prefix":"","db_host":"","db_port":"","db_server":"","db_local":false,"db_container":"","db_stopped":false,"redis_server":"","redis_database":"","redis_prefix":"","redis_in_use":"","redis_keys":""}}
    {"servers":{"container":"shop-web-1","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715827,"upstreams":["shop-php-1:9000"]}}
    {"pools":{"container":"shop-php-1","running":false,"changed_at":1798715839,"version":"","name":"","file":"","user":"","listen":"shop-php-1:9000","manager":"","max_children":""}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: container.state
  args:
    name: shop-php-1
  changes: 0
  at: "2026-12-31T11:17:48.254871607Z"
  exit: 0
  stdout: |
    {"running":false,"state":"exited","status":0,"out_of_memory":false,"restarts":0,"changed_at":1798715839}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: container.start
  args:
    name: shop-php-1
  changes: 0
  at: "2026-12-31T11:17:49.610544255Z"
  exit: 0
  stdout: |
    {"started":true}
- target:
    host: web1
    kind: webserver
    key: shop-web-1
    name: shop-web-1
  tool: web.reload
  changes: 1
  at: "2026-12-31T11:17:51.427400423Z"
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
  at: "2026-12-31T11:17:52.172616027Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-31141","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798715872}
    {"docker":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-31T11:17:52.373177854Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 2
  at: "2026-12-31T11:17:52.53083053Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 2
  at: "2026-12-31T11:17:52.653923775Z"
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
  at: "2026-12-31T11:17:52.708475918Z"
  exit: 0
  stdout: |
    {"installed":false,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 2
  at: "2026-12-31T11:17:52.793814499Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 2
  at: "2026-12-31T11:17:52.891739477Z"
  exit: 0
  stdout: |
    {"installed":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_contained
  changes: 2
  at: "2026-12-31T11:17:56.134358351Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/containers/shop-php-1","domain":"shop.test","unnamed":false,"aliases":[],"root":"/var/www/html","real_root":"/var/www/html","container":"shop-php-1","owner":33,"user":"www-data","server":"shop-web-1","supported":true,"handler":"fpm","file":"/etc/nginx/conf.d/default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["shop-php-1:9000"],"upstream_open":true,"upstream_local":false,"error_log":"/var/log/nginx/error.log","access_log":"/var/log/nginx/access.log","installed":true,"layout":"standard","core":"/var/www/html","config":"/var/www/html/wp-config.php","content":"/var/www/html/wp-content","version":"6.8.12","settings":"evaluated","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"db","db_port":3306,"db_server":"shop-db-1:3306","db_local":false,"db_container":"shop-db-1","db_stopped":false,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"servers":{"container":"shop-web-1","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715827,"upstreams":["shop-php-1:9000"]}}
    {"pools":{"container":"shop-php-1","running":true,"changed_at":1798715869,"version":"8.4","name":"www","file":"/usr/local/etc/php-fpm.d/www.conf","user":"www-data","listen":"shop-php-1:9000","manager":"dynamic","max_children":5}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 2
  at: "2026-12-31T11:17:56.434107826Z"
  exit: 0
  stdout: |
    {"wp_cli":false}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_contained
  changes: 2
  at: "2026-12-31T11:17:59.206411121Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/containers/shop-php-1","domain":"shop.test","unnamed":false,"aliases":[],"root":"/var/www/html","real_root":"/var/www/html","container":"shop-php-1","owner":33,"user":"www-data","server":"shop-web-1","supported":true,"handler":"fpm","file":"/etc/nginx/conf.d/default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["shop-php-1:9000"],"upstream_open":true,"upstream_local":false,"error_log":"/var/log/nginx/error.log","access_log":"/var/log/nginx/access.log","installed":true,"layout":"standard","core":"/var/www/html","config":"/var/www/html/wp-config.php","content":"/var/www/html/wp-content","version":"6.8.12","settings":"evaluated","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"db","db_port":3306,"db_server":"shop-db-1:3306","db_local":false,"db_container":"shop-db-1","db_stopped":false,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"servers":{"container":"shop-web-1","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798715827,"upstreams":["shop-php-1:9000"]}}
    {"pools":{"container":"shop-php-1","running":true,"changed_at":1798715869,"version":"8.4","name":"www","file":"/usr/local/etc/php-fpm.d/www.conf","user":"www-data","listen":"shop-php-1:9000","manager":"dynamic","max_children":5}}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 2
  at: "2026-12-31T11:18:00.463040636Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.801","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.105","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-31T11:18:03.498163953Z"
  exit: 0
  stdout: |
    {"ended":1798715883}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 2
  at: "2026-12-31T11:18:08.540430846Z"
  exit: 0
  stdout: |
    {"ended":1798715888}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 2
  at: "2026-12-31T11:18:09.375379726Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.090","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.124","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.090","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798715883
  changes: 2
  at: "2026-12-31T11:18:10.757304676Z"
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
    since: 1798715841
  changes: 2
  at: "2026-12-31T11:18:12.297569962Z"
  exit: 0
  stdout: |
    {"total":16,"unattributed":0,"served_at":0}
    {"from":1798715840,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0]}
    {"log":"/var/log/nginx/access.log"}
