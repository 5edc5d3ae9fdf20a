#!/bin/bash
# Counts, for a second, the queries that are running in each schema.
source ./client.sh
source ../lib/awk.sh

require_connection
sample="SELECT DB FROM information_schema.PROCESSLIST WHERE COMMAND IN ('Query', 'Execute') AND DB IS NOT NULL; DO SLEEP(0.05);"
for _ in {1..20}; do echo "$sample"; done | "${CLIENT[@]}" | sort | uniq -c | sort -nr | run_awk '
{ count[NR] = $1; name[NR] = $2; all += $1 }
END {
    printf "{\"running\":%.2f}\n", all / 20
    for (i = 1; i <= NR && i <= 20; i++) printf "{\"schemas\":{\"name\":%s,\"running\":%.2f}}\n", json(name[i]), count[i] / 20
}'
