#!/bin/bash
# Counts the actions of Action Scheduler that are past due, and those that ended long ago. Its times are in UTC.
# Usage: read-scheduler.sh DOMAIN LATE_SECONDS RETENTION_SECONDS
source ./query.sh

SHAPE+=([late]="$NAME $NUMBER $NUMBER" [old]="$NAME $NUMBER $NUMBER")

query_site "$1" 'list($late, $kept) = ['"$((${2%.*})), $((${3%.*}))"'];
$ago = function ($seconds) { return "\x27" . gmdate("Y-m-d H:i:s", time() - $seconds) . "\x27"; };
if (has_table("actionscheduler_actions")) {
    $due = "SELECT hook, scheduled_date_gmt due FROM {actionscheduler_actions} WHERE status = \x27pending\x27 AND scheduled_date_gmt < {$ago($late)} LIMIT " . SAMPLE;
    foreach (rows("SELECT hook, COUNT(*), MIN(due) FROM ($due) some GROUP BY hook ORDER BY 2 DESC LIMIT 10") as $row) {
        tell("late", [$row[0], $row[1], max(0, strtotime("$row[2] UTC"))]);
    }
    $ended = "SELECT 1 FROM {actionscheduler_actions} WHERE status IN (\x27complete\x27, \x27canceled\x27, \x27failed\x27) AND scheduled_date_gmt < {$ago($kept)} LIMIT " . SAMPLE;
    tell("old", ["$given[prefix]actionscheduler_actions", rows("SELECT COUNT(*) FROM ($ended) some")[0][0], SAMPLE]);
}
'
report late late hook actions oldest
report old finished table actions sample
