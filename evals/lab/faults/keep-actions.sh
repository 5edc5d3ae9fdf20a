#!/usr/bin/env bash
# Finished actions outlive their retention.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
run_cron
add_shop
add_actions 20000 "$(pick complete failed)" send_receipt 2400

report site="$SITE" subject="${PREFIX}actionscheduler_actions"
