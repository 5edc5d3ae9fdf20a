#!/bin/bash
# Usage: set-workers.sh UNIT POOL WORKERS
source ./config.sh

find_pool "$1" "$2"
[[ $MAX_CHILDREN ]] || die "pool $2 does not set pm.max_children to a plain number"
sed -i --follow-symlinks -e "${LIMIT_LINE}s/=.*/= $3/" -- "$LIMIT_FILE"
fields file="$LIMIT_FILE"
