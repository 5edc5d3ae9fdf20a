#!/usr/bin/env bash
# The pool's socket belongs to root, so the web server may not open it.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.listen | startswith("/")'

set_pool "$POOL" listen.owner root
set_pool "$POOL" listen.group root
restart_php
await_outage "$SITE" "Permission denied"

report site="$SITE" subject="$SOCKET"
