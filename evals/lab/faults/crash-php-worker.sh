#!/usr/bin/env bash
# Each page ends in a segmentation fault. The signal is sent by a plugin, in place of a faulty extension.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
add_plugin "$PLUGIN" <<'PHP'
add_action( 'wp', fn() => posix_kill( getmypid(), 11 ) );
PHP
await_status "$(outage_status "$SITE")"
visit_site

report site="$SITE" subject="$POOL"
