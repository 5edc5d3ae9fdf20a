#!/usr/bin/env bash
# A plugin starts a session for every visitor, so nginx caches nothing.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.facts.served_by == "nginx"'
cache_pages /var/cache/pages
add_plugin "$PLUGIN" <<<"add_action( 'init', fn() => session_start() );"

report site="$SITE" subject=PHPSESSID
