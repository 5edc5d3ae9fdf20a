#!/usr/bin/env bash
# A plugin schedules its event again on every request.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
run_cron
hook=${PLUGIN/-/_}_sync
schedule_event "$hook" 3600 "$(pick 900 300)"

report site="$SITE" subject="$hook"
