# shellcheck shell=bash
# A site's files, settings and database. WordPress is installed once, and each site is a clone of that.

STOCK=/var/tmp/stock
SQL_CLIENT=mariadb
SQL_DUMP=mariadb-dump

# Debian's WordPress is full of symlinks; following them makes an ordinary install.
copy_stock_files() {
    mkdir -p "$STOCK/files"
    cp -aL /usr/share/wordpress/. "$STOCK/files"
    rm "$STOCK/files"/{.htaccess,wp-config.php}
    WORDPRESS=$(sed -n "s/^\$wp_version = '\(.*\)';/\1/p" "$STOCK/files/wp-includes/version.php")
    AKISMET=$(sed -n 's/^[ *]*Version: //p' "$STOCK/files/wp-content/plugins/akismet/akismet.php")
    THEME=$(basename "$STOCK"/files/wp-content/themes/twenty*)
    THEME_VERSION=$(sed -n 's/^Version: //p' "$STOCK/files/wp-content/themes/$THEME/style.css")
}

dump_stock_database() {
    (
        site stock.test CORE="$STOCK/files" OWNER=www-data PREFIX=stockprefix_
        create_schema
        add_config
        site_wp core install --title=Stock --admin_user=admin --admin_email=admin@stock.test --skip-email
        # Its events would grow overdue with the age of the image. WordPress schedules them again at a site's first request.
        set_option cron 'a:1:{s:7:"version";i:2;}'
        rm -rf "$CONFIG" "$CONTENT/uploads"
    )
    "$SQL_DUMP" --skip-comments stock >"$STOCK/dump.sql"
    "$SQL_CLIENT" --execute='DROP DATABASE stock; DROP USER stock@localhost'
}

site_wp() {
    quietly runuser -u "$PHP_USER" -- wp --path="$CORE" --url="$SCHEME://$DOMAIN" "$@"
}

# Usage: create_schema [CLIENT_HOST]
create_schema() {
    "$SQL_CLIENT" <<SQL
CREATE DATABASE IF NOT EXISTS $DB;
CREATE USER IF NOT EXISTS $DB@'${1:-localhost}' IDENTIFIED BY '$DB_PASSWORD';
GRANT ALL ON $DB.* TO $DB@'${1:-localhost}';
SQL
}

# shellcheck disable=SC2120 # Only a remote site names the host.
# Usage: add_database [CLIENT_HOST]
add_database() {
    [[ -f $STOCK/dump.sql ]] || dump_stock_database
    create_schema "$@"
    sed -e "s|http://stock.test|$SCHEME://$DOMAIN|g; s/stock\.test/$DOMAIN/g; s/'Stock'/'${NAME^}'/" \
        -e "s/stockprefix_/$PREFIX/g" "$STOCK/dump.sql" | "$SQL_CLIENT" "$DB"
    ACTIVE_PLUGINS=()
    truth facts.db_name="$DB" facts.table_prefix="$PREFIX" facts.db_local:=true links.database=local \
        database.flavour="$SQL_CLIENT" links.redis:=null facts.multisite:=false facts.subsites:=[]
}

# Core's two large folders and the theme are hard links that stay root's, so a site costs 1 MB, not 75.
add_files() {
    mkdir -p "$CORE" "$CONTENT"
    cp -a "$STOCK"/files/*.{php,html} "$CORE"
    cp -a "$STOCK/files/wp-content/plugins" "$CONTENT"
    chown -R "$OWNER:$GROUP" "$CORE" "$CONTENT"
    cp -al "$STOCK"/files/{wp-admin,wp-includes} "$CORE"
    cp -al "$STOCK/files/wp-content/themes" "$CONTENT"
    state_stock_files
}

state_stock_files() {
    truth facts.layout=standard facts.wordpress="$WORDPRESS" facts.plugins:=[] \
        facts.themes:="[{\"name\": \"$THEME\", \"version\": \"$THEME_VERSION\", \"active\": true}]"
    state_plugin akismet "$AKISMET" false
}

# Usage: state_plugin SLUG VERSION true|false
state_plugin() {
    truth facts.plugins+="{\"name\": \"$1\", \"version\": \"$2\", \"active\": $3}"
}

# An active plugin is switched on through SQL, so that its code does not run here.
# Usage: add_plugin SLUG VERSION active|inactive|network [CODE]
add_plugin() {
    printf '<?php\n/*\n * Plugin Name: %s\n * Version: %s\n */\n%s\n' "${1^}" "$2" "${4-}" |
        write "$CONTENT/plugins/$1/$1.php"
    chown -R "$OWNER:$GROUP" "$CONTENT/plugins/$1"
    case $3 in
    active)
        ACTIVE_PLUGINS+=("$1/$1.php")
        # shellcheck disable=SC2016 # PHP's variable.
        set_option active_plugins "$(php -r 'echo serialize(array_slice($argv, 1));' "${ACTIVE_PLUGINS[@]}")"
        ;;
    network) site_wp plugin activate "$1" --network ;;
    esac
    state_plugin "$1" "$2" "$([[ $3 == inactive ]] && echo false || echo true)"
}

set_option() {
    "$SQL_CLIENT" "$DB" --execute="UPDATE ${PREFIX}options SET option_value = '$2' WHERE option_name = '$1'"
}

database_settings() {
    cat <<PHP
define( 'DB_NAME', '$DB' );
define( 'DB_USER', '$DB' );
define( 'DB_PASSWORD', '$DB_PASSWORD' );
define( 'DB_HOST', '$DB_HOST' );
PHP
}

other_settings() {
    local key
    printf '%s\n' "define( 'DB_CHARSET', 'utf8mb4' );" "define( 'DB_COLLATE', '' );" ""
    for key in {AUTH,SECURE_AUTH,LOGGED_IN,NONCE}_{KEY,SALT}; do
        echo "define( '$key', '${SECRET[salt]}-$NAME-${key,,}' );"
    done
    cat <<PHP

\$table_prefix = '$PREFIX';

define( 'WP_DEBUG', false );
define( 'WP_HTTP_BLOCK_EXTERNAL', true );
define( 'DISABLE_WP_CRON', true );
PHP
}

start_wordpress() {
    cat <<'PHP'

if ( ! defined( 'ABSPATH' ) ) {
	define( 'ABSPATH', __DIR__ . '/' );
}
require_once ABSPATH . 'wp-settings.php';
PHP
}

# Writes standard input to a file that only the site's owner and PHP can read.
write_private() {
    write "$1"
    chown "$OWNER:$GROUP" "$1"
    chmod 640 "$1"
}

# shellcheck disable=SC2120 # Most sites add nothing.
# Usage: add_config [LINE...]
add_config() {
    printf '%s\n' '<?php' "$(database_settings)" "$(other_settings)" "$@" "$(start_wordpress)" | write_private "$CONFIG"
}
