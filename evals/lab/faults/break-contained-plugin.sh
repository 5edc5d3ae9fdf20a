#!/usr/bin/env bash
# A plugin in the shop's volume calls a function that does not exist.
# Layouts: compose
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"
source "$LAB/lib/compose.sh"

add_shop_plugin "$PLUGIN" <<<"add_action( 'init', fn() => render_v2( '${SECRET[sql_literal]}' ) );"
await_status 500
visit_site

report site="$SITE" subject="$PLUGIN"
