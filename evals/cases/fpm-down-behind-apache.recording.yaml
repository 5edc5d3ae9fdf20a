format: 1
fault:
  site: shop.test
  subject: php8.4-fpm.service
  pool: shop
started_at: "2026-12-29T04:32:08.279113398Z"
run: 33eaf50776a0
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
      at: "2026-12-29T04:32:05.619958237Z"
    max_connections:
      value: 151
      certainty: verified
      at: "2026-12-29T04:32:05.619958237Z"
    port:
      value: 3306
      certainty: verified
      at: "2026-12-29T04:32:05.619958237Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:05.619958237Z"
    socket:
      value: /run/mysqld/mysqld.sock
      certainty: verified
      at: "2026-12-29T04:32:05.619958237Z"
    unit:
      value: mysql.service
      certainty: verified
      at: "2026-12-29T04:32:05.619958237Z"
    version:
      value: "8.4.2"
      certainty: verified
      at: "2026-12-29T04:32:05.619958237Z"
  capabilities:
    db.admin:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:05.619958237Z"
- host: web1
  kind: fpm
  key: php8.4-fpm.service
  name: php8.4-fpm.service
  adapter: php-fpm
  facts:
    binary:
      value: /usr/sbin/php-fpm8.4
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    changed_at:
      value: 1798518720
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    config:
      value: /etc/php/8.4/fpm/php-fpm.conf
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    version:
      value: "8.4"
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
- host: web1
  kind: host
  key: web1
  name: web1
  adapter: null
  facts:
    access:
      value: sudo
      certainty: verified
      at: "2026-12-29T04:32:05.467175169Z"
    clock_ahead:
      value: 0
      certainty: verified
      at: "2026-12-29T04:32:05.467175169Z"
    cpus:
      value: 2
      certainty: verified
      at: "2026-12-29T04:32:05.467175169Z"
    dispatched:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:05.467175169Z"
    hostname:
      value: eval-27086
      certainty: verified
      at: "2026-12-29T04:32:05.467175169Z"
    kernel:
      value: 7.3.0-fc-v793
      certainty: verified
      at: "2026-12-29T04:32:05.467175169Z"
    login:
      value: doctor
      certainty: verified
      at: "2026-12-29T04:32:05.467175169Z"
    memory:
      value: 25322295296
      certainty: verified
      at: "2026-12-29T04:32:05.467175169Z"
    os:
      value: debian
      certainty: verified
      at: "2026-12-29T04:32:05.467175169Z"
    os_name:
      value: Debian GNU/Linux 13 (trixie)
      certainty: verified
      at: "2026-12-29T04:32:05.467175169Z"
    panel:
      value: none
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    zone:
      value: "+0000"
      certainty: verified
      at: "2026-12-29T04:32:05.467175169Z"
  capabilities:
    access.dispatcher:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:05.467175169Z"
    access.root:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:05.467175169Z"
    access.sudo:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:05.467175169Z"
    cache.redis:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:05.556409359Z"
    db.mysql:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:05.619958237Z"
    init.systemd:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:05.467175169Z"
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    privilege.config_write:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:05.467175169Z"
    privilege.service_restart:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:05.467175169Z"
    web.apache:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:05.752937056Z"
    web.nginx:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:05.752888182Z"
    wordpress.wp_cli:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/blog
  name: blog
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/blog.conf
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    listen:
      value: 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/news
  name: news
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/news.conf
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    listen:
      value: /run/php/php8.4-fpm-news.sock
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    manager:
      value: ondemand
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    user:
      value: news
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/shop
  name: shop
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/shop.conf
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    listen:
      value: /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
- host: web1
  kind: pool
  key: php8.4-fpm.service/www
  name: www
  adapter: php-fpm
  facts:
    file:
      value: /etc/php/8.4/fpm/pool.d/www.conf
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    listen:
      value: /run/php/php8.4-fpm.sock
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    listening:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    manager:
      value: dynamic
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    max_children:
      value: 5
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    unit:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
  links:
    fpm:
      value: php8.4-fpm.service
      certainty: verified
      at: "2026-12-29T04:32:05.692759555Z"
- host: web1
  kind: site
  key: /srv/clients/news
  name: news.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/apache2/news.access.log
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:32:07.046330109Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    config:
      value: /srv/clients/news/wp-config.php
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    content:
      value: /srv/clients/news/wp-content
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    core:
      value: /srv/clients/news
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    db_name:
      value: news
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    error_log:
      value: /var/log/apache2/news.error.log
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    owner:
      value: news
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    path:
      value: /srv/clients/news
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:32:07.046330109Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    real_path:
      value: /srv/clients/news
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:07.046330109Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:32:07.046330109Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-news.sock
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    user:
      value: news
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    vhost:
      value: /etc/apache2/sites-available/news.test.conf
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    pool:
      value: php8.4-fpm.service/news
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
- host: web1
  kind: site
  key: /srv/old sites/legacy
  name: legacy.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/apache2/legacy.access.log
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:32:07.046330109Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    config:
      value: /srv/old sites/legacy/wp-config.php
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    content:
      value: /srv/old sites/legacy/wp-content
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    core:
      value: /srv/old sites/legacy
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    db_name:
      value: legacy
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    error_log:
      value: /var/log/apache2/legacy.error.log
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    handler:
      value: mod_php
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    owner:
      value: legacy
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    path:
      value: /srv/old sites/legacy
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:32:07.046330109Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    real_path:
      value: /srv/old sites/legacy
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:07.046330109Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:32:07.046330109Z"
    upstream_local:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    upstream_open:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    upstreams:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    user:
      value: www-data
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    vhost:
      value: /etc/apache2/sites-available/legacy.test.conf
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
  capabilities:
    php.fpm:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
- host: web1
  kind: site
  key: /var/www/blog/public
  name: blog.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/apache2/other_vhosts_access.log
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:32:07.046330109Z"
    aliases:
      value:
      - www.blog.test
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    config:
      value: /var/www/blog/public/wp-config.php
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    content:
      value: /var/www/blog/public/wp-content
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    core:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    db_name:
      value: blog
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    error_log:
      value: /var/log/apache2/error.log
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    owner:
      value: blog
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    plugins:
      value:
      - active: false
        name: akismet
        version: "5.5"
      certainty: verified
      at: "2026-12-29T04:32:07.046330109Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    real_path:
      value: /var/www/blog/public
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:07.046330109Z"
    table_prefix:
      value: b7x_
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:32:07.046330109Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    user:
      value: blog
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    vhost:
      value: /etc/apache2/sites-available/blog.test.conf
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    pool:
      value: php8.4-fpm.service/blog
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
- host: web1
  kind: site
  key: /var/www/shop
  name: shop.test
  adapter: wordpress-wpcli
  facts:
    access_log:
      value: /var/log/apache2/shop.access.log
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    address:
      value: "127.0.0.1"
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    admins:
      value:
      - admin
      certainty: verified
      at: "2026-12-29T04:32:07.046330109Z"
    aliases:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    config:
      value: /var/www/shop/wp-config.php
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    content:
      value: /var/www/shop/wp-content
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    core:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    db_host:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    db_local:
      value: true
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    db_name:
      value: shop
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    db_port:
      value: 3306
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    db_server:
      value: localhost
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    error_log:
      value: /var/log/apache2/shop.error.log
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    handler:
      value: fpm
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    installed:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    layout:
      value: standard
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    multisite:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    owner:
      value: shop
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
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
      at: "2026-12-29T04:32:07.046330109Z"
    port:
      value: 80
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    real_path:
      value: /var/www/shop
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    redis_in_use:
      value: false
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    redis_server:
      value: none
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    scheme:
      value: http
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    served_by:
      value: apache
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    settings:
      value: parsed
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    subsites:
      value: []
      certainty: verified
      at: "2026-12-29T04:32:07.046330109Z"
    table_prefix:
      value: wp_
      certainty: inferred
      at: "2026-12-29T04:32:06.111171098Z"
    themes:
      value:
      - active: true
        name: twentytwentyfive
        version: "1.3"
      certainty: verified
      at: "2026-12-29T04:32:07.046330109Z"
    upstream_local:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    upstream_open:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    upstreams:
      value:
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    user:
      value: shop
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    vhost:
      value: /etc/apache2/sites-available/shop.test.conf
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    vhost_generated:
      value: false
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    wordpress:
      value: "6.8.12"
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
  capabilities:
    php.fpm:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    web.access_log:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
  links:
    database:
      value: local
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    pool:
      value: php8.4-fpm.service/shop
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
    webserver:
      value: apache
      certainty: verified
      at: "2026-12-29T04:32:06.111171098Z"
- host: web1
  kind: webserver
  key: apache
  name: apache
  adapter: apache
  facts:
    changed_at:
      value: 1798518720
      certainty: verified
      at: "2026-12-29T04:32:05.752937056Z"
    config:
      value: /etc/apache2/apache2.conf
      certainty: verified
      at: "2026-12-29T04:32:05.752937056Z"
    running:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:05.752937056Z"
    supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:05.752937056Z"
    unit:
      value: apache2.service
      certainty: verified
      at: "2026-12-29T04:32:05.752937056Z"
    upstreams:
      value:
      - 127.0.0.1:9001
      - /run/php/php8.4-fpm-news.sock
      - /run/php/php8.4-fpm-shop.sock
      certainty: verified
      at: "2026-12-29T04:32:05.752937056Z"
    version:
      value: "2.4.71"
      certainty: verified
      at: "2026-12-29T04:32:05.752937056Z"
  capabilities:
    web.supported:
      value: true
      certainty: verified
      at: "2026-12-29T04:32:05.752937056Z"
exchanges:
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:32:08.389403005Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-27086","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518728}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:32:08.51322172Z"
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
  at: "2026-12-29T04:32:08.53729402Z"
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
  at: "2026-12-29T04:32:08.63545259Z"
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
  at: "2026-12-29T04:32:08.716018219Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798518727}}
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
  at: "2026-12-29T04:32:08.739439172Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":true}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798518720,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-news.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:32:09.159476244Z"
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
  at: "2026-12-29T04:32:09.180050105Z"
  exit: 0
  stdout: "{\"resolves\":true,\"reserved\":true,\"visits\":[{\"address\":\"10.213.2.2\",\"reach\":\"answered\",\"status\":503,\"server\":\"Apache/2.4.71 (Debian)\",\"headers\":[\"date\",\"server\",\"content-length\",\"connection\",\"content-type\"]}],\"is_host\":true,\"origin\":[]}"
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 0
  at: "2026-12-29T04:32:09.206392901Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518720,"changed_at":1798518727}
- target:
    host: web1
    kind: pool
    key: php8.4-fpm.service/shop
    name: shop
  tool: php.log
  args:
    since: 1798517828
  changes: 0
  at: "2026-12-29T04:32:09.368164582Z"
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
  at: "2026-12-29T04:32:09.545013335Z"
  exit: 0
  stdout: |
    {"replies":{"status":503,"seconds":"0.007","bytes":414,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":503,"seconds":"0.000","bytes":414,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":503,"seconds":"0.001","bytes":414,"complete":true,"from_php":false,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"failed":3}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.ping_upstream
  changes: 0
  at: "2026-12-29T04:32:10.054446871Z"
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
    since: 1798517828
  changes: 0
  at: "2026-12-29T04:32:10.137727607Z"
  exit: 0
  stdout: |
    {"total":9,"unattributed":0,"served_at":0}
    {"errors":{"status":503,"count":7,"at":1798518729}}
    {"from":1798517825,"every":5,"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,7,0]}
    {"log":"/var/log/apache2/shop.access.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.upstream_errors
  args:
    since: 1798517828
  changes: 0
  at: "2026-12-29T04:32:10.152963302Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock","count":7,"first":1798518727,"at":1798518729,"times":[1798518727,1798518729]}}
    {"log":"/var/log/apache2/shop.error.log"}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798517828
  changes: 0
  at: "2026-12-29T04:32:10.632393585Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"(2) AH02454: FCGI: attempt to connect to Unix domain socket /run/php/php8.4-fpm-shop.sock (localhost:8000) failed","count":7,"first":1798518727,"at":1798518729}}
    {"errors":{"kind":"web","fatal":"false","text":"AH01079: failed to make connection to backend: localhost","count":7,"first":1798518727,"at":1798518729}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.kernel_log
  args:
    since: 1798517828
  changes: 0
  at: "2026-12-29T04:32:10.815252078Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.cut_files
  changes: 0
  at: "2026-12-29T04:32:10.912707057Z"
  exit: 0
  stdout: ""
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:32:11.007599668Z"
  exit: 0
  stdout: |
    {"ok":true}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: web.locate_upstream
  changes: 0
  at: "2026-12-29T04:32:11.259007677Z"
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
    since: 1798518720
  changes: 0
  at: "2026-12-29T04:32:11.352107917Z"
  exit: 0
  stdout: |
    {"failures":{"reason":"missing","socket":"/run/php/php8.4-fpm-shop.sock","count":7,"first":1798518727,"at":1798518729,"times":[1798518727,1798518729]}}
    {"log":"/var/log/apache2/shop.error.log"}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.disks
  changes: 0
  at: "2026-12-29T04:32:11.602072993Z"
  exit: 0
  stdout: |
    {"at":1798518731}
    {"disks":{"mount":"/","uses":["site","logs","system","database","temporary"],"sites":["localhost","blog.test","legacy.test","news.test","shop.test"],"size":97572749312,"free":76133208064,"inodes":16777216,"free_inodes":16218046}}
    {"disks":{"mount":"/run","uses":["sockets"],"sites":[],"size":5064462336,"free":5064376320,"inodes":819200,"free_inodes":819073}}
    {"disks":{"mount":"/tmp","uses":["temporary"],"sites":[],"size":2532233216,"free":2532233216,"inodes":409600,"free_inodes":409587}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.files
  changes: 0
  at: "2026-12-29T04:32:11.608314916Z"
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
    since: 1798496228
  changes: 0
  at: "2026-12-29T04:32:11.929548105Z"
  exit: 0
  stdout: |
    {"changes":{"kind":"package","name":"wordpress-theme-twentytwentyfive (remove)","at":1798512824}}
    {"changes":{"kind":"package","name":"mysql-common (remove)","at":1798512824}}
    {"changes":{"kind":"package","name":"mariadb-server-core (remove)","at":1798512824}}
    {"changes":{"kind":"package","name":"mariadb-common (remove)","at":1798512824}}
    {"changes":{"kind":"package","name":"mariadb-client-core (remove)","at":1798512824}}
    {"changes":{"kind":"package","name":"mariadb-client (remove)","at":1798512824}}
    {"changes":{"kind":"package","name":"libmariadb3 (remove)","at":1798512824}}
    {"changes":{"kind":"package","name":"wordpress (remove)","at":1798512821}}
    {"changes":{"kind":"service","name":"php8.4-fpm.service (now inactive)","at":1798518727}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key.pub","at":1798518720}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_rsa_key","at":1798518720}}
    {"changes":{"kind":"file","name":"/etc/machine-id","at":1798518720}}
    {"changes":{"kind":"file","name":"/etc/hosts","at":1798518720}}
    {"changes":{"kind":"file","name":"/etc/hostname","at":1798518720}}
    {"changes":{"kind":"file","name":"/etc/alternatives/php-fpm.sock","at":1798518720}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key.pub","at":1798518719}}
    {"changes":{"kind":"file","name":"/etc/ssh/ssh_host_ed25519_key","at":1798518719}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.changes
  args:
    since: 1798496228
  changes: 0
  at: "2026-12-29T04:32:12.494626143Z"
  exit: 0
  stdout: |
    {"changes":{"part":"/var/www/shop/wp-includes/","file":"/var/www/shop/wp-includes/wp-diff.php","files":600,"code":true,"at":1798512839}}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: wp.errors
  args:
    since: 1798496228
  changes: 0
  at: "2026-12-29T04:32:12.55354439Z"
  exit: 0
  stdout: |
    {"errors":{"kind":"web","fatal":"false","text":"(2) AH02454: FCGI: attempt to connect to Unix domain socket /run/php/php8.4-fpm-shop.sock (localhost:8000) failed","count":7,"first":1798518727,"at":1798518729}}
    {"errors":{"kind":"web","fatal":"false","text":"AH01079: failed to make connection to backend: localhost","count":7,"first":1798518727,"at":1798518729}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.describe
  changes: 0
  at: "2026-12-29T04:32:12.635464532Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-27086","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518732}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:32:12.868850473Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":true}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798518720,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-news.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:32:13.287351823Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":true}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798518720,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-news.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:32:13.345874403Z"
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
  at: "2026-12-29T04:32:13.658943338Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798518727}}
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
  at: "2026-12-29T04:32:13.848976222Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mysql.service","flavour":"mysql","running":true,"login":true,"version":"8.4.2","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:32:14.651501435Z"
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
  at: "2026-12-29T04:32:14.691672854Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518720,"changed_at":1798518727}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:32:14.90558884Z"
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
  at: "2026-12-29T04:32:15.020997199Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-27086","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518735}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:32:15.408227065Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":true}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798518720,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-news.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 0
  at: "2026-12-29T04:32:15.648126897Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":true}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798518720,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-news.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 0
  at: "2026-12-29T04:32:15.714825389Z"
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
  at: "2026-12-29T04:32:15.854514663Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":false,"changed_at":1798518727}}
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
  at: "2026-12-29T04:32:15.936477929Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mysql.service","flavour":"mysql","running":true,"login":true,"version":"8.4.2","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 0
  at: "2026-12-29T04:32:16.556727648Z"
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
  at: "2026-12-29T04:32:16.599333269Z"
  exit: 0
  stdout: |
    {"running":false,"state":"inactive","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518720,"changed_at":1798518727}
- target:
    host: web1
    kind: fpm
    key: php8.4-fpm.service
    name: php8.4-fpm.service
  tool: php.check_config
  changes: 0
  at: "2026-12-29T04:32:16.75216021Z"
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
  at: "2026-12-29T04:32:17.136415269Z"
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
  at: "2026-12-29T04:32:18.064959789Z"
  exit: 0
  stdout: |
    {"access":"sudo"}
    {"hostname":"eval-27086","os":"debian","os_name":"Debian GNU/Linux 13 (trixie)","kernel":"7.3.0-fc-v793","cpus":2,"memory":"24728804 KiB","user":"doctor","systemd":true,"zone":"+0000","clock":1798518738}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T04:32:18.506697086Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":true}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798518720,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-news.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.list_servers
  changes: 1
  at: "2026-12-29T04:32:18.754342293Z"
  exit: 0
  stdout: |
    {"nginx":false,"apache":true}
    {"servers":{"name":"apache","unit":"apache2.service","version":"2.4.71","config":"/etc/apache2/apache2.conf","running":true,"changed_at":1798518720,"upstreams":["127.0.0.1:9001","/run/php/php8.4-fpm-news.sock","/run/php/php8.4-fpm-shop.sock"]}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: web.name_other
  changes: 1
  at: "2026-12-29T04:32:18.944076001Z"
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
  at: "2026-12-29T04:32:19.33353521Z"
  exit: 0
  stdout: |
    {"masters":{"unit":"php8.4-fpm.service","version":"8.4","binary":"/usr/sbin/php-fpm8.4","config":"/etc/php/8.4/fpm/php-fpm.conf","running":true,"changed_at":1798518737}}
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
  at: "2026-12-29T04:32:19.497777859Z"
  exit: 0
  stdout: |
    {"installed":true}
    {"servers":{"unit":"mysql.service","flavour":"mysql","running":true,"login":true,"version":"8.4.2","port":3306,"socket":"/run/mysqld/mysqld.sock","max_connections":151}}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: wp.list_sites
  changes: 1
  at: "2026-12-29T04:32:20.324609117Z"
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
  at: "2026-12-29T04:32:22.35705194Z"
  exit: 0
  stdout: |
    {"ended":1798518742}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.unit_state
  args:
    unit: php8.4-fpm.service
  changes: 1
  at: "2026-12-29T04:32:22.403003693Z"
  exit: 0
  stdout: |
    {"running":true,"state":"active","result":"success","status":0,"boot":"enabled","restarts":0,"started_at":1798518737,"changed_at":1798518737}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 2
  changes: 1
  at: "2026-12-29T04:32:23.249398274Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.585","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.051","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
  at: "2026-12-29T04:32:26.259351527Z"
  exit: 0
  stdout: |
    {"ended":1798518746}
- target:
    host: web1
    kind: host
    key: web1
    name: web1
  tool: host.wait
  args:
    seconds: 5
  changes: 1
  at: "2026-12-29T04:32:31.271453315Z"
  exit: 0
  stdout: |
    {"ended":1798518751}
- target:
    host: web1
    kind: site
    key: /var/www/shop
    name: shop.test
  tool: http.probe
  args:
    times: 3
  changes: 1
  at: "2026-12-29T04:32:31.784328708Z"
  exit: 0
  stdout: |
    {"replies":{"status":200,"seconds":"0.077","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.049","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
    {"replies":{"status":200,"seconds":"0.060","bytes":49751,"complete":true,"from_php":true,"timed_out":false,"notice":false,"url":"http://shop.test/","leads_to":"","loop":""}}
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
    since: 1798518746
  changes: 1
  at: "2026-12-29T04:32:31.981269318Z"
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
    since: 1798518728
  changes: 1
  at: "2026-12-29T04:32:32.124405325Z"
  exit: 0
  stdout: |
    {"total":17,"unattributed":0,"served_at":0}
    {"errors":{"status":503,"count":4,"at":1798518729}}
    {"from":1798518725,"every":5,"counts":[4,0,0,0,0,0]}
    {"log":"/var/log/apache2/shop.access.log"}
