#!/usr/bin/env bash
# Nothing is wrong. WP-Cron is off but has a timer, there are backups, and a large log is no longer written.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk fifty grown unsupported
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
run_cron
add_shop
dump_database 1 >/dev/null
dump_database 0 >/dev/null
put_file "$CONTENT/uploads/index.php" <<<"<?php defined( 'ABSPATH' ) || exit;"
inside chown --recursive "$PHP_USER" "$CONTENT/uploads"
inside sh -c "yes '[02-Mar-2020 07:31:02 UTC] PHP Warning:  Undefined index' | head -c 110M >/var/log/old-site.log" || true

report site="$SITE"
