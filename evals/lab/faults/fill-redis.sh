#!/usr/bin/env bash
# Redis has reached its memory limit and may evict nothing, or can't save to its disk.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
use_redis
inside redis-cli flushall
if [[ $(pick full unsaved) == full ]]; then
    inside redis-cli config set maxmemory 100kb maxmemory-policy noeviction
else
    inside chmod 500 /var/lib/redis
    inside redis-cli bgsave
    remediable=false
fi
await_status 500

report site="$SITE" subject=127.0.0.1:6379
