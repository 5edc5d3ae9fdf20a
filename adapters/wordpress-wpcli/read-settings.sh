#!/bin/bash
# Has WP-CLI run a site's wp-config.php, without booting WordPress, and prints where its tables are.
# Usage: read-settings.sh CORE
source ../lib/base.sh

((EUID != 0)) || die "a site's code never runs as root"

# A wp-cli.yml can run PHP. From `/`, and with these settings, none is found.
export WP_CLI_CONFIG_PATH=/dev/null WP_CLI_PACKAGES_DIR=/nonexistent WP_CLI_DISABLE_AUTO_CHECK_UPDATE=1

# The site's code can print anything, so only the expected lines are let through.
settings=$(wp --path="$1" config list DB_NAME table_prefix --strict --fields=name,value --format=csv 2>/dev/null) ||
    die "WP-CLI could not read the site's wp-config.php"

setting() {
    printf '%s\n' "$settings" | sed -nE "s/^$1,([A-Za-z0-9_\$-]{1,64})\$/\\1/p" | tail -n 1
}

fields db_name="$(setting DB_NAME)" table_prefix="$(setting table_prefix)"
