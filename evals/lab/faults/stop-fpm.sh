#!/usr/bin/env bash
# Someone stopped PHP-FPM. Nothing is wrong with its configuration.
# Fix: start the unit.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.domain == "shop.test"'
inside systemctl stop "$FPM_UNIT"
await_fpm_outage

report site=shop.test subject="$FPM_UNIT" pool="$POOL"
