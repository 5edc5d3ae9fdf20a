#!/usr/bin/env bash
# Nothing is wrong but that an update is under way: WordPress has just unpacked it, and set its flag.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
inside mkdir -p "$CONTENT/upgrade/$PLUGIN"
put_file "$ROOT/.maintenance" <<<"<?php \$upgrading = $EPOCHSECONDS; ?>"
await_status 503
sleep 2

report site="$SITE"
