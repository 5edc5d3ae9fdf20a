# shellcheck shell=bash
# What the faults of the layout compose share.

# Usage: compose PROJECT ARGUMENT...
compose() {
    inside docker compose --project-directory "/srv/$1" "${@:2}" &>"$HOST_DIR/compose.log" || die "$(<"$HOST_DIR/compose.log")"
}

# Runs a command in the shop's PHP container, as the site's user.
in_shop() {
    inside docker exec --interactive --user www-data shop-php-1 "$@"
}

# Installs and switches on a plugin of the shop's, whose code is on standard input. Usage: add_shop_plugin SLUG
# shellcheck disable=SC2016 # The container's shell expands it.
add_shop_plugin() {
    { printf '<?php\n/*\n * Plugin Name: %s\n * Version: 1.0\n */\n' "${1^}" && cat; } |
        in_shop sh -c 'mkdir -p "$0/$1" && cat >"$0/$1/$1.php"' /var/www/html/wp-content/plugins "$1"
    inside docker exec shop-db-1 mariadb shop --execute="UPDATE wp_options
        SET option_value = 'a:1:{i:0;s:$((${#1} * 2 + 5)):\"$1/$1.php\";}' WHERE option_name = 'active_plugins'"
}
