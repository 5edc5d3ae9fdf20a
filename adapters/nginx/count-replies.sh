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
END {
    printf "{\"total\":%d,\"unattributed\":%d}\n", total, unsure
    for (status = 500; status < 600; status++) if (status in count)
        printf "{\"errors\":{\"status\":%d,\"count\":%d,\"at\":%s}}\n", status, count[status], last[status]
}'
fields log="$ACCESS_LOG"
