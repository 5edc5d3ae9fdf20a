#!/usr/bin/env bash
# Code loops until PHP's time limit ends it, perhaps in WordPress's own files.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
set_php max_execution_time 1
case $(pick own-file in-core) in
own-file) add_code <<<'while ( true ) md5( "again" );' ;;
in-core) add_code <<<'while ( true ) wptexturize( str_repeat( "<b>again</b> -- ", 50 ) );' ;;
esac
await_status 500

report site="$SITE" subject="$COMPONENT"
