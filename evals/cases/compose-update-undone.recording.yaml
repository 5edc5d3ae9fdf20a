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
  the proposal of safe-plugin-update: snapshot [backup.keep_dump(31defc9aa47d) wp.stage_update(31defc9aa47d, plugin, ["gallery 2.0 e01527a837152b13cd3e875361f58d4b92b78d54f051823d5980a0c729c60163 /root/broken.zip"])], do [files.swap_in(31defc9aa47d) wp.reset_opcache() wp.upgrade_database() wp.purge_pages()], undo [files.swap_back(31defc9aa47d) wp.reset_opcache() wp.purge_pages()], validations 1, edits 1, cautions 0
  the webserver of site shop.test: shop-web-1 (verified)
  web.access_log of site shop.test: "true"
  web.apache of host web1: "false"
  web.nginx of host web1: "false"
  web.nginx of webserver shop-web-1: "false"
  web.supported of site shop.test: "true"
  webserver shop-web-1: there
  wordpress.wp_cli of host web1: "false"
started_at: "2026-12-31T10:49:34.6600752Z"
run: 31defc9aa47d
inventory:
- host: web1
  kind: fpm
  key: shop-php-1
  name: shop-php-1
  adapter: zz-docker
  facts:
    changed_at:
      value: 1798714158
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
    container:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T10:49:27.371241707Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
    unit:
      value: shop-php-1
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
    version:
      value: "8.4"
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T10:49:27.371241707Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
    hostname:
      value: eval-14045
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
    memory:
      value: 25273532416
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-31T10:49:24.04725618Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
    cache.redis:
      value: false
      certainty: verified
      at: "2026-12-31T10:49:23.974424487Z"
    container.docker:
      value: true
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
    db.mysql:
      value: false
      certainty: verified
      at: "2026-12-31T10:49:24.036302477Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
    php.fpm:
      value: false
      certainty: verified
      at: "2026-12-31T10:49:24.04725618Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-31T10:49:23.865243197Z"
    web.apache:
      value: false
      certainty: verified
      at: "2026-12-31T10:49:24.145535123Z"
    web.nginx:
      value: false
      certainty: verified
      at: "2026-12-31T10:49:24.145491288Z"
    wordpress.wp_cli:
      value: false
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
- host: web1
  kind: pool
  key: shop-php-1/pool
  name: shop-php-1
  adapter: zz-docker
  facts:
    file:
      value: /usr/local/etc/php-fpm.d/www.conf
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
    generated:
      value: false
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
    listen:
      value: shop-php-1:9000
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
    listening:
      value: true
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
    manager:
      value: dynamic
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
    max_children:
      value: 5
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
    section:
      value: www
      certainty: verified
      at: "2026-12-31T10:49:27.371241707Z"
    unit:
      value: shop-php-1
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
    user:
      value: www-data
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
  links:
    fpm:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T10:49:27.371241707Z"
- host: web1
  kind: site
  key: /containers/shop-php-1
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/nginx/access.log
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-31T10:49:31.27912395Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    config:
      value: /var/www/html/wp-config.php
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    container:
      value: shop-php-1
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    content:
      value: /var/www/html/wp-content
      certainty: inferred
      at: "2026-12-31T10:49:27.72740516Z"
    core:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    db_container:
      value: shop-db-1
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    db_host:
      value: db
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    db_local:
      value: false
      certainty: inferred
      at: "2026-12-31T10:49:27.72740516Z"
    db_name:
      value: shop
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-31T10:49:27.72740516Z"
    db_server:
      value: shop-db-1:3306
      certainty: inferred
      at: "2026-12-31T10:49:27.72740516Z"
    db_stopped:
      value: false
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    error_log:
      value: /var/log/nginx/error.log
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-31T10:49:27.72740516Z"
    offers:
      value: []
      certainty: verified
      at: "2026-12-31T10:49:31.27912395Z"
    owner:
      value: "33"
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    path:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-31T10:49:31.27912395Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    real_path:
      value: /var/www/html
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-31T10:49:27.72740516Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-31T10:49:27.72740516Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    served_by:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    settings:
      value: evaluated
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-31T10:49:31.27912395Z"
    table_prefix:
      value: wp_
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-31T10:49:31.27912395Z"
    upstream_local:
      value: false
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    upstreams:
      value:
      - shop-php-1:9000
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    vhost:
      value: /etc/nginx/conf.d/default.conf
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
  links:
    pool:
      value: shop-php-1/pool
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
    webserver:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T10:49:27.72740516Z"
- host: web1
  kind: webserver
  key: shop-web-1
  name: shop-web-1
  adapter: zz-docker
  facts:
    changed_at:
      value: 1798714159
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
    config:
      value: /etc/nginx/nginx.conf
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
    container:
      value: shop-web-1
      certainty: verified
      at: "2026-12-31T10:49:27.371241707Z"
    running:
      value: true
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
    supported:
      value: true
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
    unit:
      value: shop-web-1
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
    upstreams:
      value:
      - shop-php-1:9000
      certainty: inferred
      at: "2026-12-31T10:49:27.371241707Z"
  capabilities:
    web.nginx:
      value: false
      certainty: verified
      at: "2026-12-31T10:49:27.371241707Z"
exchanges:
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.key_pages
  changes: 0
  at: "2026-12-31T10:49:37.067144716Z"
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
  at: "2026-12-31T10:49:38.477387419Z"
  exit: 0
  stdout: |
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.132"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.155"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.043"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.023"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.049"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.138"}}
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
  at: "2026-12-31T10:49:39.597212182Z"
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
    since: 1798713274
  changes: 0
  at: "2026-12-31T10:49:40.847459747Z"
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
  at: "2026-12-31T10:49:52.285906588Z"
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
  at: "2026-12-31T10:49:56.011902307Z"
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
  at: "2026-12-31T10:49:57.516266716Z"
  exit: 0
  stdout: |
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.110"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.146"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.058"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.048"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.067"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.239"}}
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
  at: "2026-12-31T10:49:59.042019376Z"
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
    since: 1798713274
  changes: 0
  at: "2026-12-31T10:50:00.3022584Z"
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
  at: "2026-12-31T10:50:10.579472435Z"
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
    id: 31defc9aa47d
  changes: 0
  at: "2026-12-31T10:50:13.82770918Z"
  exit: 0
  stdout: |
    {"saved":"/var/lib/wpdoctor/snapshots/31defc9aa47d/shop.test.sql.gz"}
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
    id: 31defc9aa47d
    kind: plugin
    orders:
    - gallery 2.0 e01527a837152b13cd3e875361f58d4b92b78d54f051823d5980a0c729c60163 /root/broken.zip
  changes: 1
  at: "2026-12-31T10:50:27.611609392Z"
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
    id: 31defc9aa47d
  changes: 2
  at: "2026-12-31T10:50:29.220458974Z"
  exit: 0
  stdout: |
    {"kept":"/var/www/html/wp-content/.wpdoctor-31defc9aa47d/old"}
  stderr: |
    Emulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.reset_opcache
  changes: 3
  at: "2026-12-31T10:50:32.078280058Z"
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
  at: "2026-12-31T10:50:35.21830112Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.purge_pages
  changes: 5
  at: "2026-12-31T10:50:37.254620162Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.key_pages
  changes: 6
  at: "2026-12-31T10:50:39.906963745Z"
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
  at: "2026-12-31T10:50:41.269277359Z"
  exit: 0
  stdout: |
    {"pages":{"status":500,"complete":true,"from_php":false,"found":true,"seconds":"0.667"}}
    {"pages":{"status":500,"complete":true,"from_php":false,"found":true,"seconds":"0.028"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.047"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.028"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.037"}}
    {"pages":{"status":500,"complete":true,"from_php":false,"found":true,"seconds":"0.025"}}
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
  at: "2026-12-31T10:50:42.404138836Z"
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
  at: "2026-12-31T10:50:44.301193549Z"
  exit: 0
  stdout: |
    {"ended":1798714244}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.errors
  args:
    since: 1798714238
  changes: 6
  at: "2026-12-31T10:50:46.025571295Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"undefined","fatal":"true","text":"Fatal error: Uncaught Error: Call to undefined function missing()","file":"/var/www/html/wp-content/plugins/gallery/gallery.php","line":"6","part":"plugin","component":"gallery","symbol":"missing","count":3,"first":1798714240,"at":1798714241}}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: files.swap_back
  args:
    id: 31defc9aa47d
  changes: 6
  at: "2026-12-31T10:50:47.791935578Z"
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
  at: "2026-12-31T10:50:49.476598736Z"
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
  at: "2026-12-31T10:50:51.262483636Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.key_pages
  changes: 9
  at: "2026-12-31T10:50:54.165180235Z"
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
  at: "2026-12-31T10:50:56.254888323Z"
  exit: 0
  stdout: |
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.920"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.109"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.062"}}
    {"pages":{"status":400,"complete":false,"from_php":false,"found":true,"seconds":"0.028"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.043"}}
    {"pages":{"status":200,"complete":true,"from_php":true,"found":true,"seconds":"0.140"}}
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
  at: "2026-12-31T10:50:56.648946638Z"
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
  at: "2026-12-31T10:50:59.274359356Z"
  exit: 0
  stdout: |
    {"ended":1798714259}
- target:
    host: web1
    kind: site
    key: /containers/shop-php-1
    name: shop.test
  tool: wp.errors
  args:
    since: 1798714252
  changes: 9
  at: "2026-12-31T10:51:01.467822239Z"
  exit: 0
  stdout: ""
