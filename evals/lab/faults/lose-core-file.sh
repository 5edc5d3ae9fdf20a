#!/usr/bin/env bash
# A virus scanner took away one of WordPress's own files. It is in no catalogue.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
file=$(pick class-wp-query.php shortcodes.php)
inside rm "$ROOT/wp-includes/$file"
restart_php
await_status 500

report site="$SITE" subject="$file"
