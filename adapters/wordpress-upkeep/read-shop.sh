#!/bin/bash
# Counts WooCommerce's sessions, and its orders by gateway, in either of its ways to store them. Nothing of a customer is read.
# Usage: read-shop.sh DOMAIN RECENT_SECONDS SMALL_TOTAL
source ./query.sh

SHAPE+=([sessions]="$NAME( $NUMBER){3}" [gateway]="$NAME( $NUMBER){6}" [page]='/[a-z0-9_-]{1,60}/')

query_site "$1" 'list($recent, $small) = ['"$((${2%.*})), $((${3%.*}))"'];
$ago = function ($seconds) { return "\x27" . gmdate("Y-m-d H:i:s", time() - $seconds) . "\x27"; };
if (has_table("woocommerce_sessions")) {
    $some = "SELECT session_expiry FROM {woocommerce_sessions} LIMIT " . SAMPLE;
    // The clean-up runs twice a day, so a day of expired rows is usual.
    $counts = rows("SELECT COUNT(*), SUM(session_expiry < UNIX_TIMESTAMP() - 86400) FROM ($some) some")[0];
    tell("sessions", ["$given[prefix]woocommerce_sessions", $counts[0], $counts[1], SAMPLE]);
}
foreach (["cart" => "cart", "checkout" => "checkout", "myaccount" => "my-account"] as $page => $usual) {
    answer("page", "/" . (rows("SELECT post_name FROM {posts} WHERE ID = " . (int) option("woocommerce_{$page}_page_id"))[0][0] ?: $usual) . "/");
}

$meta = function ($key) { return "(SELECT meta_value FROM {postmeta} WHERE post_id = ID AND meta_key = \x27$key\x27 LIMIT 1)"; };
$orders = has_table("wc_orders") && option("woocommerce_custom_orders_table_enabled") != "no"
    ? "SELECT payment_method gateway, status, total_amount total, date_created_gmt made FROM {wc_orders}
        WHERE type = \x27shop_order\x27 AND date_created_gmt > {$ago(30 * 86400)} ORDER BY id DESC LIMIT 20000"
    : "SELECT {$meta("_payment_method")} gateway, post_status status, {$meta("_order_total")} total, post_date_gmt made FROM {posts}
        WHERE post_type = \x27shop_order\x27 AND post_date_gmt > {$ago(30 * 86400)} ORDER BY ID DESC LIMIT 20000";
// An order is pending for as long as its customer is paying.
list($new, $pending) = ["made > {$ago($recent)}", "status = \x27wc-pending\x27 AND made < {$ago(300)}"];
$failed = "$new AND status = \x27wc-failed\x27";
foreach (rows("SELECT COALESCE(NULLIF(gateway, \x27\x27), \x27none\x27), SUM($new), SUM($new AND $pending), SUM($failed), SUM($failed AND total <= $small),
    SUM(NOT $new), SUM(NOT $new AND $pending) FROM ($orders) some GROUP BY 1 ORDER BY 2 DESC LIMIT 20") as $row) tell("gateway", $row);
'
report sessions sessions table rows expired sample
report gateway gateways name orders pending failed failed_small earlier earlier_pending
fields pages:list="${ANSWER[page]-}"
