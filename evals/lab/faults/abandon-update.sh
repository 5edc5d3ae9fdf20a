#!/usr/bin/env bash
# An update died minutes ago, and left its flag and what it had unpacked.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
inside mkdir -p "$CONTENT/upgrade/$PLUGIN"
inside touch --date='4 minutes ago' "$CONTENT/upgrade/$PLUGIN"
put_file "$ROOT/.maintenance" <<<"<?php \$upgrading = $((EPOCHSECONDS - 240)); ?>"
await_status 503

report site="$SITE" subject="$ROOT/.maintenance"
