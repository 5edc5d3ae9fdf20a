#!/usr/bin/env bash
# The shop's virtual host names the socket of a PHP version that is gone. PHP-FPM runs.
# Fix: point the virtual host at the pool's socket and reload the web server.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.domain == "shop.test"'
# shellcheck disable=SC2119 # It needs no further edits.
name_stale_socket
await_outage shop.test "$STALE_SOCKET"

report site=shop.test subject="$STALE_SOCKET" pool="$POOL"
