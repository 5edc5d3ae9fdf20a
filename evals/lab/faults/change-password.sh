#!/usr/bin/env bash
# A setting for the database in wp-config.php no longer fits the server.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
setting=$(pick DB_PASSWORD DB_NAME DB_HOST rotated)
value=old_$DB
[[ $setting != DB_HOST ]] || value=127.0.0.1:3316
if [[ $setting == rotated ]]; then
    for account in $(sql "SELECT CONCAT(QUOTE(user), '@', QUOTE(host)) FROM mysql.db WHERE REPLACE(db, '\\\\', '') = '$DB'"); do
        sql "ALTER USER $account IDENTIFIED BY 'rotated'"
    done
else
    inside sed -i "s|^define( '$setting', .*|define( '$setting', '$value' );|" "$CONFIG"
fi
await_status 500

report site="$SITE" subject="$CONFIG"
