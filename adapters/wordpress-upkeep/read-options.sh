#!/bin/bash
# Reads what a site's options and settings say of its upkeep, and who its administrators are.
# Usage: read-options.sh DOMAIN
source ./query.sh
source ./admins.sh

SHAPE+=([totals]="$NUMBER $NUMBER" [option]="$NAME $NUMBER" [state]="($NUMBER ){2}$NAME")

query_site "$1" "$LIST_ADMINS"'
$loaded = "FROM {options} WHERE autoload IN (\x27yes\x27, \x27on\x27, \x27auto\x27, \x27auto-on\x27)";
tell("totals", rows("SELECT COUNT(*), SUM(bytes) FROM (SELECT LENGTH(option_value) bytes $loaded LIMIT " . SAMPLE . ") some")[0]);
foreach (rows("SELECT option_name, LENGTH(option_value) $loaded ORDER BY 2 DESC LIMIT 5") as $row) tell("option", $row);
preg_match("/\"response\";a:(\\d+)/", option("_site_transient_update_plugins"), $plugins);
tell("state", [$plugins[1], (int) option("blog_public"), option("users_can_register") ? option("default_role") : "none"]);
'
report totals - autoloaded autoloaded_size
report option largest name size
report state - plugin_updates indexable newcomers_become
fields admins:list="${ANSWER[admin]-}" switches:list="${SETTING[switches]-}" config_mode="0$(stat -c %a -- "$CONFIG")"
