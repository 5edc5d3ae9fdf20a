#!/usr/bin/env bash
# A plugin sets more cookies than fit in nginx's buffer.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.facts.served_by == "nginx"'

add_plugin "$PLUGIN" <<'PHP'
foreach ( range( 1, 12 ) as $n ) setcookie( "seen_$n", str_repeat( 'x', 900 ) );
PHP
await_status 502

report site="$SITE" subject=fastcgi_buffer_size
