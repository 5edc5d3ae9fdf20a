#!/bin/bash
# Prints the options that `set-options.sh` may set, as a section has them.
# Usage: read-options.sh UNIT FILE_NAME SECTION
source ./files.sh

find_config_file "$1" "$2"
SECTION=$3 NAMES=$SETTABLE run_awk '
/^[ \t]*\[/ { inside = index($0, "[" ENVIRON["SECTION"] "]") > 0 }
inside && $0 ~ "^[ \t]*(" ENVIRON["NAMES"] ")[ \t]*=" {
    printf "{\"lines\":{\"name\":%s,\"text\":%s}}\n", json(trim(substr($0, 1, index($0, "=") - 1))), json(trim($0))
}' "$CONFIG_FILE"
fields digest="$(sha256sum <"$CONFIG_FILE" | cut -c -64)"
