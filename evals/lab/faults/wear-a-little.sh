#!/usr/bin/env bash
# Nothing is wrong, though there is a little of each thing that is a fault in bulk.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
run_cron
add_shop
add_https /etc/ssl/site.pem 60
put_file "$ROOT/.maintenance" <<<"<?php \$upgrading = $((EPOCHSECONDS - 7200)); ?>"
add_orders 3 wc-failed stripe 1 2
add_orders 2 wc-pending stripe 1 70
add_actions 10 pending send_receipt 3
add_actions 200 complete send_receipt 2400
sql "INSERT INTO ${PREFIX}woocommerce_sessions (session_key, session_value, session_expiry)
    SELECT MD5(n), 'a:0:{}', UNIX_TIMESTAMP() - 200000 FROM $(numbers 100)"
add_plugin "$PLUGIN" <<<"add_action( 'wp_head', fn() => usleep( 150000 ) );"

# The newest dump is some hours old, and a little smaller than the one before it.
dump_database 1 >/dev/null
sql "DELETE FROM ${PREFIX}wc_orders WHERE status = 'wc-completed' LIMIT 150"
inside touch --date='5 hours ago' "$(dump_database 0)"

# One large log has been at rest for an hour, and one that is still written is small.
repeat_warning /var/log/stopped.log 110M '1 hour ago'
repeat_warning /var/log/small.log 5M now

# A few of many requests fail.
sleep 3
put_file "$ROOT/reply.php" <<<"<?php http_response_code( (int) \$_GET['status'] );"
inside curl --silent --output /dev/null --header "Host: $SITE" 'http://127.0.0.1/reply.php?status=200&n=[1-400]' >/dev/null
for status in 500 500 500 502; do status_of "$SITE" "/reply.php?status=$status" >/dev/null; done

report site="$SITE"
