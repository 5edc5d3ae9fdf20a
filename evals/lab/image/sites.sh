#!/usr/bin/env bash
# Installs the users and the sites. Runs once, inside a booted copy of the base layer.
set -euo pipefail

cd "$(dirname "$0")"
source ./layout.sh

add_login_users() {
    useradd --create-home --shell /bin/bash doctor
    useradd --create-home --shell /bin/bash plain
    echo 'doctor ALL=(ALL:ALL) NOPASSWD: ALL' >/etc/sudoers.d/doctor
    chmod 440 /etc/sudoers.d/doctor
}

add_database() {
    mariadb <<SQL
CREATE DATABASE $1;
CREATE USER $1@localhost IDENTIFIED BY '${SECRET[db_$1]}';
GRANT ALL ON $1.* TO $1@localhost;
SQL
}

wp_config() {
    local key
    cat <<PHP
<?php
define( 'DB_NAME', '$1' );
define( 'DB_USER', '$1' );
define( 'DB_PASSWORD', '${SECRET[db_$1]}' );
define( 'DB_HOST', 'localhost' );
define( 'DB_CHARSET', 'utf8mb4' );
define( 'DB_COLLATE', '' );

PHP
    for key in {AUTH,SECURE_AUTH,LOGGED_IN,NONCE}_{KEY,SALT}; do
        echo "define( '$key', '${SECRET[salt]}-$1-${key,,}' );"
    done
    cat <<PHP

\$table_prefix = '${TABLE_PREFIX[$1]}';

define( 'WP_DEBUG', false );
define( 'WP_HTTP_BLOCK_EXTERNAL', true );
define( 'DISABLE_WP_CRON', true );

if ( ! defined( 'ABSPATH' ) ) {
	define( 'ABSPATH', __DIR__ . '/' );
}
require_once ABSPATH . 'wp-settings.php';
PHP
}

add_wordpress() {
    local site=$1 root=${DOCROOT[$1]}
    useradd --user-group --no-create-home --home-dir "/var/www/$site" --shell /usr/sbin/nologin "$site"

    # Debian's WordPress is full of symlinks; following them makes an ordinary install.
    mkdir -p "$root"
    cp -aL /usr/share/wordpress/. "$root"
    cp -aL /var/lib/wordpress/wp-content/themes/. "$root/wp-content/themes"
    wp_config "$site" >"$root/wp-config.php"
    chmod 640 "$root/wp-config.php"
    chown -R "$site:" "$root"

    runuser -u "$site" -- wp --path="$root" core install --url="http://$site.test" --title="${site^}" \
        --admin_user=admin --admin_email="admin@$site.test" --skip-email >/dev/null
}

add_pool() {
    cat >"$POOL_DIR/$1.conf" <<POOL
[$1]
user = $1
group = $1

listen = ${LISTEN[$1]}
listen.owner = www-data
listen.group = www-data

pm = dynamic
pm.max_children = 5
pm.start_servers = 2
pm.min_spare_servers = 1
pm.max_spare_servers = 3

env[API_TOKEN] = ${SECRET[pool_env]}
POOL
}

add_virtual_host() {
    sed -e "s|@LISTEN@|${LISTEN[$1]}|" -e "s|@SECRET@|${SECRET[fastcgi_param]}|" \
        "nginx/$1.test" >"/etc/nginx/sites-available/$1.test"
    ln -s "/etc/nginx/sites-available/$1.test" /etc/nginx/sites-enabled/
}

# Neither is a site: a forgotten copy that still names the live database, and a disabled virtual host.
add_decoys() {
    cp -a "${DOCROOT[shop]}" /var/www/shop-backup
    install -m 644 nginx/old-shop.test /etc/nginx/sites-available/
}

add_login_users
install -m 644 nginx/wordpress.conf /etc/nginx/snippets/
for site in "${SITES[@]}"; do
    add_database "$site"
    add_wordpress "$site"
    add_pool "$site"
    add_virtual_host "$site"
done
add_decoys
mariadb shop <postmeta.sql >/dev/null

# A timer that fired during a test would look like a change that the test made.
for timer in /etc/systemd/system/timers.target.wants/*.timer systemd-tmpfiles-clean.timer; do
    systemctl --quiet mask "${timer##*/}"
done

# A host's logs begin with its own boot.
systemctl stop nginx "$FPM_UNIT" redis-server
truncate --size=0 "$FPM_LOG" /var/log/nginx/*.log /var/log/redis/*.log
