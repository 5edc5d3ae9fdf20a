#!/usr/bin/env bash
# A plugin queues actions faster than they run.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
run_cron
add_shop
hook=${PLUGIN/-/_}_push
add_actions 3000 pending "$hook" 30
add_actions 40 pending woocommerce_deliver_webhook_async 30
add_actions 5000 pending renew_subscription -48

report site="$SITE" subject="$hook"
