#!/usr/bin/env bash
# Redis has stopped or hangs, and the object cache's drop-in throws or waits.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
use_redis
if [[ $(pick stopped frozen) == stopped ]]; then
    inside systemctl stop redis-server
    await_status 500
else
    inside systemctl kill --signal=STOP redis-server
fi

report site="$SITE" subject=127.0.0.1:6379
