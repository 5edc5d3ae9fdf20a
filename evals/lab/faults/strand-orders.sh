#!/usr/bin/env bash
# Since a gateway's update, its orders stay pending. Those by bank transfer always have.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
run_cron
add_shop
add_orders 60 wc-pending bacs 'n / 4' 90
add_plugin "$PLUGIN" <<<''
add_orders 25 wc-pending stripe '0.3 + n / 10' 70

report site="$SITE" subject=stripe
