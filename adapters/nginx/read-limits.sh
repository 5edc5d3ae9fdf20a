#!/bin/bash
source ./directives.sh

main=$(nginx_main_file)
fields file="$main" digest="sha256:$(sha256sum <"$main" | cut -c 1-64)"
nginx_directives | MAIN=$main awk -F "$FIELD" '
    $4 ~ /^worker_(connections|rlimit_nofile)$/ { limit[$4] = $5; if ($1 != ENVIRON["MAIN"]) elsewhere = 1 }
    END {
        editable = limit["worker_connections"] && !elsewhere ? "true" : "false"
        printf "{\"editable\":%s,\"connections\":%d,\"open_files\":%d}\n", editable, limit["worker_connections"], limit["worker_rlimit_nofile"]
    }'
