#!/bin/bash
# Keeps the earliest event of a hook, and removes its others in one write.
# Usage: thin-events.sh DOMAIN HOOK
source ../wordpress-changes/boot.sh

open_vhost "$1"
run_wordpress 300 '
$schedule = _get_cron_array();
$kept = 0;
foreach ($schedule as $time => $hooks) {
    if (!isset($hooks[$given["hook"]])) continue;
    $schedule[$time][$given["hook"]] = array_slice($hooks[$given["hook"]], 0, $kept++ ? 0 : 1, true);
    $schedule[$time] = array_filter($schedule[$time]);
}
_set_cron_array(array_filter($schedule));' hook="$2"
