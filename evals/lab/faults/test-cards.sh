#!/usr/bin/env bash
# A robot places small orders with stolen cards.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
run_cron
add_shop
gateway=$(pick stripe ppcp-gateway)
add_orders 150 wc-failed "$gateway" 'n / 400' '1 + n % 3'
add_orders 5 wc-processing "$gateway" 1 80

report site="$SITE" subject="$gateway"
