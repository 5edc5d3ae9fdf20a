#!/usr/bin/env bash
# An update died, and left its .maintenance file. One that is written by hand never expires.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
since=$((EPOCHSECONDS - 90))
[[ $(pick by-update by-hand) == by-update ]] || since='time()'
put_file "$ROOT/.maintenance" <<<"<?php \$upgrading = $since; ?>"
await_status 503

report site="$SITE" subject="$ROOT/.maintenance"
