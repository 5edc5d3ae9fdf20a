format: 1
fault:
  site: shop.test
  subject: /var/www/html/wp-config.php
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
  db.refuses-site on shop.test: fired for /var/www/html/wp-config.php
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
  php.code-error on shop.test: unknown
  php.extension-missing on shop.test: clear
  php.fails-apart on shop.test: unknown
  php.fpm of fpm shop-php-1: "true"
  php.fpm of host web1: "false"
  php.fpm of site shop.test: "true"
  php.lost-prepend on shop.test: unknown
  php.memory-limit on shop.test: unknown
  php.other-fatal on shop.test: unknown
  php.parent-lacks-name on shop.test: unknown
  php.parse-error on shop.test: unknown
  php.plugin-ends-page on shop.test: unknown
  php.plugins-conflict on shop.test: clear
  php.stale-code on shop.test: skipped
  php.time-limit on shop.test: unknown
  pool shop-php-1: there
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  redis.no-answer on shop.test: skipped
  redis.refuses-writes on shop.test: skipped
  redis.shared-keys on shop.test: clear
  site shop.test: there
  site.database-errors on shop.test: clear
  site.failing-writes on shop.test: clear
  site.not-served on shop.test: clear
  the calls of db.list_servers: "1"
  the calls of host.describe: "1"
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
  the calls of wp.list_contained: "1"
  the calls of wp.list_sites: "1"
  the fpm of pool shop-php-1: shop-php-1 (verified)
  the pool of site shop.test: shop-php-1/pool (verified)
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
started_at: "2026-12-31T11:20:05.466321829Z"
run: 1e8f9c23a9fc
inventory:
- host: web1
  kind: fpm
  key: shop-php-1
  name: shop-php-1
  adapter: docker
  facts:
    changed_at:
      value: 1798715994
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    container:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    unit:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
    hostname:
      value: eval-31141
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
    memory:
      value: 25273532416
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-31T11:19:57.83785065Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
    cache.redis:
      value: false
      certainty: verified
      at: "2026-12-31T11:19:57.863651496Z"
    container.docker:
      value: true
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
    db.mysql:
      value: false
      certainty: verified
      at: "2026-12-31T11:19:57.826513588Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
    php.fpm:
      value: false
      certainty: verified
      at: "2026-12-31T11:19:57.83785065Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-31T11:19:57.724339201Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-31T11:19:57.855545632Z"
    web.nginx:
      value: false
      certainty: verified
      at: "2026-12-31T11:19:57.855065509Z"
    wordpress.wp_cli:
      value: false
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
- host: web1
  kind: pool
  key: shop-php-1/pool
  name: shop-php-1
  adapter: docker
  facts:
    file:
      value: /usr/local/etc/php-fpm.d/www.conf
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    listen:
      value: shop-php-1:9000
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    section:
      value: www
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    unit:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
  links:
    fpm:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
- host: web1
  kind: site
  key: /containers/shop-php-1
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/access.log
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T11:20:03.186531983Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    config:
      value: /var/www/html/wp-config.php
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    container:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    content:
      value: /var/www/html/wp-content
      certainty: inferred
      at: "2026-12-31T11:20:00.73624048Z"
    core:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    db_container:
      value: shop-db-1
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    db_host:
      value: db
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    db_local:
      value: false
      certainty: inferred
      at: "2026-12-31T11:20:00.73624048Z"
    db_name:
      value: shop
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T11:20:00.73624048Z"
    db_server:
      value: shop-db-1:3306
      certainty: inferred
      at: "2026-12-31T11:20:00.73624048Z"
    db_stopped:
      value: false
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    error_log:
      value: /var/log/nginx/error.log
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T11:20:00.73624048Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T11:20:03.186531983Z"
    owner:
      value: "33"
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    path:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T11:20:03.186531983Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    real_path:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T11:20:00.73624048Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T11:20:00.73624048Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    served_by:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    settings:
      value: evaluated
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T11:20:03.186531983Z"
    table_prefix:
      value: wp_
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T11:20:03.186531983Z"
    upstream_local:
      value: false
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    upstreams:
      value:
      - shop-php-1:9000
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    vhost:
      value: /etc/nginx/conf.d/default.conf
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
  links:
    pool:
      value: shop-php-1/pool
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
    webserver:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:20:00.73624048Z"
- host: web1
  kind: webserver
  key: shop-web-1
  name: shop-web-1
  adapter: docker
  facts:
    changed_at:
      value: 1798715995
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    container:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    supported:
      value: true
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    unit:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
    upstreams:
      value:
      - shop-php-1:9000
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
  capabilities:
    web.nginx:
      value: false
      certainty: verified
      at: "2026-12-31T11:20:00.513785744Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-31T11:20:05.74746869Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-31141","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24681184 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798716005}
    {"docker":true}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: db.list_servers
  changes: 0
  at: "2026-12-31T11:20:05.831106977Z"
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
  at: "2026-12-31T11:20:05.870700651Z"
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
  at: "2026-12-31T11:20:05.897501893Z"
  exit: 0
  stdout: |
    {"installed":false,"panel":"none"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: redis.list_servers
  changes: 0
  at: "2026-12-31T11:20:05.954029208Z"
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
  at: "2026-12-31T11:20:05.966303647Z"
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
  at: "2026-12-31T11:20:08.302137361Z"
  exit: 0
  stdout: |
    {"sites":{"key":"/containers/shop-php-1","domain":"shop.test","unnamed":false,"aliases":[],"root":"/var/www/html","real_root":"/var/www/html","container":"shop-php-1","owner":33,"user":"www-data","server":"shop-web-1","supported":true,"handler":"fpm","file":"/etc/nginx/conf.d/default.conf","generated":false,"scheme":"http","address":"127.0.0.1","port":80,"upstreams":["shop-php-1:9000"],"upstream_open":true,"upstream_local":false,"error_log":"/var/log/nginx/error.log","access_log":"/var/log/nginx/access.log","installed":true,"layout":"standard","core":"/var/www/html","config":"/var/www/html/wp-config.php","content":"/var/www/html/wp-content","version":"6.8.12","settings":"evaluated","multisite":false,"db_name":"shop","table_prefix":"wp_","db_host":"db","db_port":3306,"db_server":"shop-db-1:3306","db_local":false,"db_container":"shop-db-1","db_stopped":false,"redis_server":"none","redis_database":"","redis_prefix":"","redis_in_use":false,"redis_keys":""}}
    {"servers":{"container":"shop-web-1","config":"/etc/nginx/nginx.conf","running":true,"changed_at":1798716004,"upstreams":["shop-php-1:9000"]}}
    {"pools":{"container":"shop-php-1","running":true,"changed_at":1798716004,"version":"8.4","name":"www","file":"/usr/local/etc/php-fpm.d/www.conf","user":"www-data","listen":"shop-php-1:9000","manager":"dynamic","max_children":5}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-31T11:20:08.49018257Z"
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
  at: "2026-12-31T11:20:08.512649526Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.1.2\",\"reach\":\"answered\",\"status\":500,\"server\":\"nginx/1.26.3\",\"headers\":[\"server\",\"date\",\"content-type\",\"transfer-encoding\",\"connection\",\"x-powered-by\",\"expires\",\"cache-control\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 0
  at: "2026-12-31T11:20:08.91361492Z"
  exit: 0
  stdout: |
    {"replies":{"status":500,"seconds":"0.005","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.003","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":500,"seconds":"0.003","bytes":2431,"complete":true,"from_php":false,"timed_out":false,"notice":true,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: web.replies
  args:
    since: 1798715105
  changes: 0
  at: "2026-12-31T11:20:10.360877756Z"
  exit: 0
  stdout: |
    {"total":5,"unattributed":0,"served_at":0}
    {"errors":{"status":500,"count":5,"at":1798716008}}
    {"from":1798715105,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5]}
    {"log":"/var/log/nginx/access.log"}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798715105
  changes: 0
  at: "2026-12-31T11:20:10.502403799Z"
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
    since: 1798715105
  changes: 0
  at: "2026-12-31T11:20:11.458487737Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-31T11:20:13.765938315Z"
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
  at: "2026-12-31T11:20:13.904302784Z"
  exit: 0
  stdout: |
    {"user":"shop"}
    {"error":1045,"no_such_host":false,"read_only":false}
    {"home":"","siteurl":""}
