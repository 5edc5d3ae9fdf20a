format: 1
fault:
  site: shop.test
  remediable: true
judgements:
  access.dispatcher of host web1: "false"
  access.root of host web1: "false"
  access.sudo of host web1: "true"
  cache.redis of host web1: "false"
  container.docker of host web1: "true"
  db.mysql of host web1: "false"
  fpm shop-php-1: there
  host web1: there
  init.systemd of host web1: "true"
  php.fpm of fpm shop-php-1: "true"
  php.fpm of host web1: "false"
  php.fpm of site shop.test: "true"
  pool shop-php-1: there
  privilege.config_write of host web1: "true"
  privilege.service_restart of host web1: "true"
  site shop.test: there
  site.as-before on shop.test after the change: clear
  site.migrated on shop.test after the change: clear
  site.new-php-errors on shop.test after the change: fired for shop.test
  site.worse on shop.test after the change: fired for shop.test
  the calls of backup.keep_dump: "1"
  the calls of files.swap_back: "1"
  the calls of files.swap_in: "1"
  the calls of host.wait: "2"
  the calls of http.visit: "4"
  the calls of wp.errors: "4"
  the calls of wp.key_pages: "4"
  the calls of wp.plan_update: "2"
  the calls of wp.purge_pages: "2"
  the calls of wp.reset_opcache: "2"
  the calls of wp.schema: "4"
  the calls of wp.stage_update: "1"
  the calls of wp.upgrade_database: "1"
  the fpm of pool shop-php-1: shop-php-1 (verified)
  the pool of site shop.test: shop-php-1/pool (verified)
  the proposal of safe-plugin-update: snapshot [backup.keep_dump(effde5f16210) wp.stage_update(effde5f16210, plugin, ["gallery 2.0 e01527a837152b13cd3e875361f58d4b92b78d54f051823d5980a0c729c60163 /root/broken.zip"])], do [files.swap_in(effde5f16210) wp.reset_opcache() wp.upgrade_database() wp.purge_pages()], undo [files.swap_back(effde5f16210) wp.reset_opcache() wp.purge_pages()], validations 1, edits 1, cautions 0
  the webserver of site shop.test: shop-web-1 (verified)
  web.access_log of site shop.test: "true"
  web.apache of host web1: "false"
  web.nginx of host web1: "false"
  web.nginx of webserver shop-web-1: "false"
  web.supported of site shop.test: "true"
  webserver shop-web-1: there
  wordpress.wp_cli of host web1: "false"
started_at: "2026-12-31T11:17:22.118928025Z"
run: effde5f16210
inventory:
- host: web1
  kind: fpm
  key: shop-php-1
  name: shop-php-1
  adapter: docker
  facts:
    changed_at:
      value: 1798715828
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    container:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    unit:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
    hostname:
      value: eval-31144
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
    memory:
      value: 25273532416
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-31T11:17:13.219220294Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
    cache.redis:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:13.189792973Z"
    container.docker:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
    db.mysql:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:13.218702895Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
    php.fpm:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:13.219220294Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:13.018525384Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:13.270460449Z"
    web.nginx:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:13.270415162Z"
    wordpress.wp_cli:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
- host: web1
  kind: pool
  key: shop-php-1/pool
  name: shop-php-1
  adapter: docker
  facts:
    file:
      value: /usr/local/etc/php-fpm.d/www.conf
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    listen:
      value: shop-php-1:9000
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    section:
      value: www
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    unit:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
  links:
    fpm:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
- host: web1
  kind: site
  key: /containers/shop-php-1
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/access.log
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T11:17:19.758840567Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    config:
      value: /var/www/html/wp-config.php
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    container:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    content:
      value: /var/www/html/wp-content
      certainty: inferred
      at: "2026-12-31T11:17:16.807808069Z"
    core:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    db_container:
      value: shop-db-1
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    db_host:
      value: db
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    db_local:
      value: false
      certainty: inferred
      at: "2026-12-31T11:17:16.807808069Z"
    db_name:
      value: shop
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T11:17:16.807808069Z"
    db_server:
      value: shop-db-1:3306
      certainty: inferred
      at: "2026-12-31T11:17:16.807808069Z"
    db_stopped:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    error_log:
      value: /var/log/nginx/error.log
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T11:17:16.807808069Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T11:17:19.758840567Z"
    owner:
      value: "33"
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    path:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T11:17:19.758840567Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    real_path:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T11:17:16.807808069Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T11:17:16.807808069Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    served_by:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    settings:
      value: evaluated
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T11:17:19.758840567Z"
    table_prefix:
      value: wp_
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T11:17:19.758840567Z"
    upstream_local:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    upstreams:
      value:
      - shop-php-1:9000
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    vhost:
      value: /etc/nginx/conf.d/default.conf
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
  links:
    pool:
      value: shop-php-1/pool
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
    webserver:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:17:16.807808069Z"
- host: web1
  kind: webserver
  key: shop-web-1
  name: shop-web-1
  adapter: docker
  facts:
    changed_at:
      value: 1798715829
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    container:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    supported:
      value: true
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    unit:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
    upstreams:
      value:
      - shop-php-1:9000
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
  capabilities:
    web.nginx:
      value: false
      certainty: verified
      at: "2026-12-31T11:17:16.543903577Z"
exchanges:
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.key_pages
  changes: 0
  at: "2026-12-31T11:17:24.5972533Z"
  exit: 0
  stdout: |
    {"post":1,"cart":"","folder":""}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: http.visit
  args:
    pages:
    - /
    - POST /
    - /wp-login.php
    - /wp-admin/admin-ajax.php
    - /?rest_route=/wp/v2/types
    - /?p=1
  changes: 0
  at: "2026-12-31T11:17:25.808585387Z"
  exit: 0
  stdout: |
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.104"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.120"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.049"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.033"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.035"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.152"}}
    {"assets":{"path":"/wp-admin/js/password-strength-meter.min.js","status":200}}
    {"assets":{"path":"/wp-admin/js/user-profile.min.js","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-includes/css/dist/block-library/common.min.css","status":200}}
    {"assets":{"path":"/wp-includes/js/comment-reply.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/a11y.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/dom-ready.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/i18n.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/underscore.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/wp-util.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.schema
  changes: 0
  at: "2026-12-31T11:17:27.095974115Z"
  exit: 0
  stdout: |
    {"marks":{"name":"db_version","value":60421}}
    {"marks":{"name":"initial_db_version","value":60421}}
    {"marks":{"name":"table:wp_commentmeta","value":9138797233}}
    {"marks":{"name":"table:wp_comments","value":28355712042}}
    {"marks":{"name":"table:wp_links","value":35481177104}}
    {"marks":{"name":"table:wp_options","value":6303248465}}
    {"marks":{"name":"table:wp_postmeta","value":6601746339}}
    {"marks":{"name":"table:wp_posts","value":46335625790}}
    {"marks":{"name":"table:wp_termmeta","value":8705429264}}
    {"marks":{"name":"table:wp_terms","value":10675039693}}
    {"marks":{"name":"table:wp_term_relationships","value":5733833960}}
    {"marks":{"name":"table:wp_term_taxonomy","value":9519334578}}
    {"marks":{"name":"table:wp_usermeta","value":10988450044}}
    {"marks":{"name":"table:wp_users","value":25874181326}}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.errors
  args:
    since: 1798714942
  changes: 0
  at: "2026-12-31T11:17:27.937429005Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.plan_update
  args:
    kind: plugin
    names: []
    packages:
    - /root/broken.zip
    hold: []
  changes: 0
  at: "2026-12-31T11:17:37.266432967Z"
  exit: 0
  stdout: |
    {"items":{"name":"gallery","path":"/var/www/html/wp-content/plugins/gallery","installed":"1.0","wanted":"2.0","order":"gallery 2.0 e01527a837152b13cd3e875361f58d4b92b78d54f051823d5980a0c729c60163 /root/broken.zip","text":"gallery from 1.0 to 2.0 (from /root/broken.zip)","downgrade":false}}
    {"kind":"plugin"}
  stderr: |
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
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
  tool: wp.key_pages
  changes: 0
  at: "2026-12-31T11:17:39.753473732Z"
  exit: 0
  stdout: |
    {"post":1,"cart":"","folder":""}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: http.visit
  args:
    pages:
    - /
    - POST /
    - /wp-login.php
    - /wp-admin/admin-ajax.php
    - /?rest_route=/wp/v2/types
    - /?p=1
  changes: 0
  at: "2026-12-31T11:17:41.049427156Z"
  exit: 0
  stdout: |
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.104"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.086"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.040"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.021"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.046"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.141"}}
    {"assets":{"path":"/wp-admin/js/password-strength-meter.min.js","status":200}}
    {"assets":{"path":"/wp-admin/js/user-profile.min.js","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-includes/css/dist/block-library/common.min.css","status":200}}
    {"assets":{"path":"/wp-includes/js/comment-reply.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/a11y.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/dom-ready.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/i18n.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/underscore.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/wp-util.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.schema
  changes: 0
  at: "2026-12-31T11:17:42.819235428Z"
  exit: 0
  stdout: |
    {"marks":{"name":"db_version","value":60421}}
    {"marks":{"name":"initial_db_version","value":60421}}
    {"marks":{"name":"table:wp_commentmeta","value":9138797233}}
    {"marks":{"name":"table:wp_comments","value":28355712042}}
    {"marks":{"name":"table:wp_links","value":35481177104}}
    {"marks":{"name":"table:wp_options","value":6303248465}}
    {"marks":{"name":"table:wp_postmeta","value":6601746339}}
    {"marks":{"name":"table:wp_posts","value":46335625790}}
    {"marks":{"name":"table:wp_termmeta","value":8705429264}}
    {"marks":{"name":"table:wp_terms","value":10675039693}}
    {"marks":{"name":"table:wp_term_relationships","value":5733833960}}
    {"marks":{"name":"table:wp_term_taxonomy","value":9519334578}}
    {"marks":{"name":"table:wp_usermeta","value":10988450044}}
    {"marks":{"name":"table:wp_users","value":25874181326}}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.errors
  args:
    since: 1798714942
  changes: 0
  at: "2026-12-31T11:17:43.85925875Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.plan_update
  args:
    kind: plugin
    names: []
    packages:
    - /root/broken.zip
    hold: []
  changes: 0
  at: "2026-12-31T11:17:52.350687548Z"
  exit: 0
  stdout: |
    {"items":{"name":"gallery","path":"/var/www/html/wp-content/plugins/gallery","installed":"1.0","wanted":"2.0","order":"gallery 2.0 e01527a837152b13cd3e875361f58d4b92b78d54f051823d5980a0c729c60163 /root/broken.zip","text":"gallery from 1.0 to 2.0 (from /root/broken.zip)","downgrade":false}}
    {"kind":"plugin"}
  stderr: |
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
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
  tool: backup.keep_dump
  args:
    id: effde5f16210
  changes: 0
  at: "2026-12-31T11:17:55.73454039Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/effde5f16210/shop.test.sql.gz"}
  stderr: |
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    WARNING: option --ssl-verify-server-cert is disabled, because of an insecure passwordless login.
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.stage_update
  args:
    id: effde5f16210
    kind: plugin
    orders:
    - gallery 2.0 e01527a837152b13cd3e875361f58d4b92b78d54f051823d5980a0c729c60163 /root/broken.zip
  changes: 1
  at: "2026-12-31T11:18:07.381981578Z"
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
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    stat: cannot statx '/var/lib/wpdoctor-files': No such file or directory
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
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
    id: effde5f16210
  changes: 2
  at: "2026-12-31T11:18:08.494104195Z"
  exit: 0
  stdout: |
    {"kept":"/var/www/html/wp-content/.wpdoctor-effde5f16210/old"}
  stderr: |
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.reset_opcache
  changes: 3
  at: "2026-12-31T11:18:10.961213017Z"
  exit: 0
  stdout: |
    {"way":"worker"}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.upgrade_database
  changes: 4
  at: "2026-12-31T11:18:13.748885526Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.purge_pages
  changes: 5
  at: "2026-12-31T11:18:16.535199969Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.key_pages
  changes: 6
  at: "2026-12-31T11:18:20.116944358Z"
  exit: 0
  stdout: |
    {"post":1,"cart":"","folder":""}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: http.visit
  args:
    pages:
    - /
    - POST /
    - /wp-login.php
    - /wp-admin/admin-ajax.php
    - /?rest_route=/wp/v2/types
    - /?p=1
  changes: 6
  at: "2026-12-31T11:18:22.084153093Z"
  exit: 0
  stdout: |
    {"pages":{"status":500,"complete":true,"from_php":false,"found":true,"seconds":"0.898"}}
    {"pages":{"status":500,"complete":true,"from_php":false,"found":true,"seconds":"0.035"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.066"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.043"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.062"}}
    {"pages":{"status":500,"complete":true,"from_php":false,"found":true,"seconds":"0.048"}}
    {"assets":{"path":"/wp-admin/js/password-strength-meter.min.js","status":200}}
    {"assets":{"path":"/wp-admin/js/user-profile.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/a11y.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/dom-ready.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/i18n.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/underscore.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/wp-util.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.schema
  changes: 6
  at: "2026-12-31T11:18:23.489157329Z"
  exit: 0
  stdout: |
    {"marks":{"name":"db_version","value":60421}}
    {"marks":{"name":"initial_db_version","value":60421}}
    {"marks":{"name":"table:wp_commentmeta","value":9138797233}}
    {"marks":{"name":"table:wp_comments","value":28355712042}}
    {"marks":{"name":"table:wp_links","value":35481177104}}
    {"marks":{"name":"table:wp_options","value":6303248465}}
    {"marks":{"name":"table:wp_postmeta","value":6601746339}}
    {"marks":{"name":"table:wp_posts","value":46335625790}}
    {"marks":{"name":"table:wp_termmeta","value":8705429264}}
    {"marks":{"name":"table:wp_terms","value":10675039693}}
    {"marks":{"name":"table:wp_term_relationships","value":5733833960}}
    {"marks":{"name":"table:wp_term_taxonomy","value":9519334578}}
    {"marks":{"name":"table:wp_usermeta","value":10988450044}}
    {"marks":{"name":"table:wp_users","value":25874181326}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 3
  changes: 6
  at: "2026-12-31T11:18:25.115232216Z"
  exit: 0
  stdout: |
    {"ended":1798715905}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.errors
  args:
    since: 1798715897
  changes: 6
  at: "2026-12-31T11:18:27.638266269Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"undefined","fatal":"true","text":"Fatal error: Uncaught Error: Call to undefined function missing()","file":"/var/www/html/wp-content/plugins/gallery/gallery.php","line":"6","part":"plugin","component":"gallery","symbol":"missing","count":3,"first":1798715901,"at":1798715901}}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: files.swap_back
  args:
    id: effde5f16210
  changes: 6
  at: "2026-12-31T11:18:29.903461241Z"
  exit: 0
  stdout: ""
  stderr: |
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.reset_opcache
  changes: 7
  at: "2026-12-31T11:18:31.896933008Z"
  exit: 0
  stdout: |
    {"way":"worker"}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.purge_pages
  changes: 8
  at: "2026-12-31T11:18:34.507347534Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.key_pages
  changes: 9
  at: "2026-12-31T11:18:37.510083942Z"
  exit: 0
  stdout: |
    {"post":1,"cart":"","folder":""}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: http.visit
  args:
    pages:
    - /
    - POST /
    - /wp-login.php
    - /wp-admin/admin-ajax.php
    - /?rest_route=/wp/v2/types
    - /?p=1
  changes: 9
  at: "2026-12-31T11:18:39.838065924Z"
  exit: 0
  stdout: |
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.858"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.129"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.031"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.044"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.034"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.122"}}
    {"assets":{"path":"/wp-admin/js/password-strength-meter.min.js","status":200}}
    {"assets":{"path":"/wp-admin/js/user-profile.min.js","status":200}}
    {"assets":{"path":"/wp-content/themes/twentytwentyfive/style.css","status":200}}
    {"assets":{"path":"/wp-includes/blocks/navigation/style.min.css","status":200}}
    {"assets":{"path":"/wp-includes/css/dist/block-library/common.min.css","status":200}}
    {"assets":{"path":"/wp-includes/js/comment-reply.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/a11y.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/dom-ready.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/i18n.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/block-library/navigation/view.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/dist/script-modules/interactivity/index.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/underscore.min.js","status":200}}
    {"assets":{"path":"/wp-includes/js/wp-util.min.js","status":200}}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.schema
  changes: 9
  at: "2026-12-31T11:18:40.482275735Z"
  exit: 0
  stdout: |
    {"marks":{"name":"db_version","value":60421}}
    {"marks":{"name":"initial_db_version","value":60421}}
    {"marks":{"name":"table:wp_commentmeta","value":9138797233}}
    {"marks":{"name":"table:wp_comments","value":28355712042}}
    {"marks":{"name":"table:wp_links","value":35481177104}}
    {"marks":{"name":"table:wp_options","value":6303248465}}
    {"marks":{"name":"table:wp_postmeta","value":6601746339}}
    {"marks":{"name":"table:wp_posts","value":46335625790}}
    {"marks":{"name":"table:wp_termmeta","value":8705429264}}
    {"marks":{"name":"table:wp_terms","value":10675039693}}
    {"marks":{"name":"table:wp_term_relationships","value":5733833960}}
    {"marks":{"name":"table:wp_term_taxonomy","value":9519334578}}
    {"marks":{"name":"table:wp_usermeta","value":10988450044}}
    {"marks":{"name":"table:wp_users","value":25874181326}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 3
  changes: 9
  at: "2026-12-31T11:18:42.874224397Z"
  exit: 0
  stdout: |
    {"ended":1798715922}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.errors
  args:
    since: 1798715915
  changes: 9
  at: "2026-12-31T11:18:45.236076445Z"
  exit: 0
  stdout: ""
