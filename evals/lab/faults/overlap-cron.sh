#!/usr/bin/env bash
# An event outlasts the interval of a runner that takes no lock.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
add_must_use sync <<<"<?php if ( defined( 'DOING_CRON' ) ) while ( true ) usleep( crc32( str_repeat( 'x', 1 << 22 ) ) % 2 + 20000 );"
for _ in 1 2 3 4; do
    start_job "$PHP_USER" "php$PHP" "$ROOT/wp-cron.php"
    sleep 1
done

report site="$SITE" subject="$SITE"
