#!/usr/bin/env bash
# A deploy job reloads PHP-FPM again and again, with no grace period.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
set_pool "$POOL" pm static
set_pool "$POOL" pm.max_children 8
restart_php
slow_requests "isset( \$_GET['basket'] )"
start_traffic 3 "$SITE" '/?basket=1'
for _ in {1..5}; do
    sleep 2
    inside systemctl reload "$FPM_UNIT"
done
sleep 1

report site="$SITE" subject=process_control_timeout
