#!/bin/bash
# Goes through WordPress, so that an object cache hears of it.
# Usage: set-autoload.sh DOMAIN OPTION yes|no
source ../wordpress-changes/boot.sh

open_vhost "$1"
run_wordpress 120 '
if ($wpdb->update($wpdb->options, ["autoload" => $given["autoload"]], ["option_name" => $given["option"]]) === false) exit;
wp_cache_delete("alloptions", "options");' option="$2" autoload="$3"
