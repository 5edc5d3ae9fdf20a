#!/usr/bin/env bash
# One callback takes six seconds of each page, which is still served whole.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
add_plugin "$PLUGIN" <<<"add_action( 'wp_head', fn() => sleep( 6 ) );"

report site="$SITE" subject="$PLUGIN"
