#!/bin/bash
# Usage: purge-binary-logs.sh KEEP_PERCENT
source ./client.sh

require_connection
oldest_kept=$(sql 'SHOW BINARY LOGS' | awk -F '\t' -v percent="$1" '
    { name[NR] = $1; size[NR] = $2; total += $2 }
    END { for (n = NR; n > 1 && (kept += size[n]) < total * percent / 100; n--); print name[n] }')
[[ $oldest_kept =~ ^[A-Za-z0-9_.-]+$ ]] || die "the server names no binary log that can be purged"
sql "PURGE BINARY LOGS TO '$oldest_kept'"
