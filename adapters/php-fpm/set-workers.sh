#!/bin/bash
# Sets a pool's limit, but never past what the host's memory could hold of the smallest workers.
# Usage: set-workers.sh UNIT POOL WORKERS
source ./config.sh
source ../lib/panels.sh

SMALLEST_WORKER_KB=16384

find_pool "$1" "$2"
[[ $MAX_CHILDREN ]] || die "pool $2 does not set pm.max_children to a plain number"
refuse_generated "$LIMIT_FILE"

read -r _ memory_kb _ </proc/meminfo
most=$((memory_kb / SMALLEST_WORKER_KB < 2000 ? memory_kb / SMALLEST_WORKER_KB : 2000))
[[ $3 =~ ^[1-9][0-9]{0,3}$ && $3 -le $most ]] ||
    die "the limit of pool $2 can be set from 1 up to $most"
sed -i --follow-symlinks -e "${LIMIT_LINE}s/=.*/= $3/" -- "$LIMIT_FILE"
fields file="$LIMIT_FILE"
