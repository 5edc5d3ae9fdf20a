#!/bin/bash
# Reads one option from a site's database.
# Usage: read-option.sh DOMAIN NAME
source ../wordpress-upkeep/query.sh
source ./values.sh

# shellcheck disable=SC2034 # It is for query_site.
QUERY_INPUT=(name="$2")
query_site "$1" "$SHOW_VALUE"'
$name = "0x" . bin2hex($given["name"]);
list($size, $value) = rows("SELECT LENGTH(option_value), LEFT(option_value, 201) FROM {options} WHERE option_name = $name LIMIT 1")[0];
answer("exists", $size !== null);
answer("size", (int) $size);
answer("enabled", !in_array(strtolower("$value"), ["", "0", "no", "off", "false"], true));
show_value($given["name"], "$value");
'
report_value
fields size="${ANSWER[size]}"
