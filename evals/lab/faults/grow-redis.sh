#!/usr/bin/env bash
# Redis has no limit, and its keys never expire.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
shrink_memory 800
inside redis-cli eval "for n = 1, 200 do redis.call('SETRANGE', 'page:' .. n, 1000000, 'x') end" 0

report site="$SITE" subject=127.0.0.1:6379
