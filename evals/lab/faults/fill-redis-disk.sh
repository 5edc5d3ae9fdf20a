#!/usr/bin/env bash
# Old archives have filled Redis's volume, so it can't save and refuses writes.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
use_redis
inside systemctl stop redis-server
own_volume /var/lib/redis size=16m
inside rm -f /var/lib/redis/dump.rdb
pile_up root /var/lib/redis/backups 'cache-%d.tar.gz'
inside systemctl start redis-server
inside redis-cli bgsave
await_status 500

report site="$SITE" subject=/var/lib/redis/backups
