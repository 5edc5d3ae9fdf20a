#!/usr/bin/env bash
# An administrator was added since the last inventory, and so was a subscriber.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
login=$(pick wp-support backup_admin)
for account in "$login 13:\"administrator\"" 'reader 10:"subscriber"'; do
    sql "INSERT INTO ${PREFIX}users (user_login, user_registered) VALUES ('${account% *}', '2020-01-01');
        INSERT INTO ${PREFIX}usermeta (user_id, meta_key, meta_value) VALUES (LAST_INSERT_ID(), '${PREFIX}capabilities', 'a:1:{s:${account#* };b:1;}')"
done

report site="$SITE" subject="$login"
