#!/bin/bash
# Deletes the sessions that expired, or the actions that ended, more than some days ago.
# Usage: trim-table.sh DOMAIN sessions|actions DAYS
source ../wordpress-changes/write.sh

# shellcheck disable=SC2034 # For ask_database.
QUERY_INPUT=(rows="$2" days="$3")
write_site "$1" '$before = time() - 86400 * (int) $given["days"];
if ($given["rows"] == "sessions") {
    answer("rows", in_batches("DELETE FROM {woocommerce_sessions} WHERE session_expiry < $before"));
} else {
    $ended = "status IN (\x27complete\x27, \x27canceled\x27, \x27failed\x27) AND scheduled_date_gmt < \x27" . gmdate("Y-m-d H:i:s", $before) . "\x27";
    for ($all = 0; $ids = array_column(rows("SELECT action_id FROM {actionscheduler_actions} WHERE $ended LIMIT 2000"), 0); usleep(20000)) {
        $these = "action_id IN (" . implode(",", array_map("intval", $ids)) . ")";
        if (has_table("actionscheduler_logs")) change("DELETE FROM {actionscheduler_logs} WHERE $these");
        $all += change("DELETE FROM {actionscheduler_actions} WHERE $these");
    }
    answer("rows", $all);
}'
