#!/usr/bin/env bash
# Code throws, and PHP logs nothing.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
set_php log_errors 0
add_code <<PHP
add_action( 'init', function () { throw new RuntimeException( 'The key "${SECRET[url_token]}" has expired' ); } );
PHP
await_status 500

report site="$SITE" subject="$COMPONENT"
