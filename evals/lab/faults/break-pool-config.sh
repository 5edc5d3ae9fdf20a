#!/usr/bin/env bash
# Someone misspelt a directive in a pool's file and restarted PHP-FPM.
# Fix: remove the line and start the unit.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.domain == "shop.test"'
file=$POOL_DIR/shop.conf

inside sed -i '/^pm.max_spare_servers/a pm.max_reqeusts = 500' "$file"
line=$(inside sed -n '/^pm.max_reqeusts/=' "$file")
restart_fpm_and_fail "unknown entry"

report site=shop.test subject="$file" unit="$FPM_UNIT" pool=shop file="$file" line:="$line"
