#!/bin/bash
# Counts the replies that a site has given, and its server errors by status.
# Usage: count-replies.sh DOMAIN SINCE
source ./access-log.sh

find_vhost "$1"
requests_since "$2" | run_awk '
BEGIN { FS = ENVIRON["FIELD"] }
$7 == "unsure" { unsure++ }
$7 == "own" { total++ }
$7 == "own" && $2 ~ /^5/ { count[$2]++; last[$2] = $1 }
# Any other page may have come from a cache or a file.
$7 == "own" && $2 == 200 && $4 ~ /\.php$|\/wp-admin\/$|\/wp-json\// { served = $1 }
END {
    printf "{\"total\":%d,\"unattributed\":%d,\"served_at\":%s}\n", total, unsure, whole(served)
    for (status = 500; status < 600; status++) if (status in count)
        printf "{\"errors\":{\"status\":%d,\"count\":%d,\"at\":%s}}\n", status, count[status], last[status]
}'
fields log="$ACCESS_LOG"
