#!/usr/bin/env bash
# A site was removed with its user, but its pool's file stayed. The next restart of PHP-FPM fails.
# Fix: set the file aside and start the unit.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.domain == "shop.test"'
pool=oldclient
file=$POOL_DIR/$pool.conf

inside tee "$file" >/dev/null <<POOL
[$pool]
user = $pool
group = $pool

listen = /run/php/php$PHP-fpm-$pool.sock
listen.owner = www-data
listen.group = www-data

pm = ondemand
pm.max_children = 5
POOL
inside touch --date='200 days ago' "$file"
restart_fpm_and_fail "cannot get uid for user"

report site=shop.test subject="$file" unit="$FPM_UNIT" pool="$pool" file="$file"
