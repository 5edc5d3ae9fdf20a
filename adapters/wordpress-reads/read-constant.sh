#!/bin/bash
# Reads one constant of a site's configuration, without running any of it.
# Usage: read-constant.sh DOMAIN NAME
source ../wordpress-wpcli/sites.sh
source ./values.sh

open_domain "$1"
parse_config "$READER" "$SHOW_VALUE"'
$value = $settings[$given["name"]];
if (array_key_exists($given["name"], $settings) ? $value !== null : $reader->whole) {
    answer("exists", $value !== null);
    answer("enabled", (bool) $value);
    show_value($given["name"], "$value");
}' name="$2" || die "the configuration of $1 could not be read"
[[ ${ANSWER[exists]-} ]] || die "$2 can't be told without running the configuration of $1"
report_value
