#!/usr/bin/env bash
# Someone moved the file of the shop's pool away and reloaded PHP-FPM.
# Fix: put the file back and reload the unit.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

inside mv "$POOL_DIR/shop.conf" /root/
inside systemctl reload "$FPM_UNIT"
await 10 "the pool's socket to close" inside sh -c "! ss -Hlx | grep -qF $SOCKET"
await_outage shop.test "connect() to unix:$SOCKET failed"

report site=shop.test subject="$SOCKET" pool=shop
