#!/usr/bin/env bash
# Expired sessions are never deleted.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
run_cron
add_shop
sql "INSERT INTO ${PREFIX}woocommerce_sessions (session_key, session_value, session_expiry)
    SELECT MD5(n), 'a:0:{}', UNIX_TIMESTAMP() + 100000 - n * 300 FROM $(numbers 12000)"

report site="$SITE" subject="${PREFIX}woocommerce_sessions"
