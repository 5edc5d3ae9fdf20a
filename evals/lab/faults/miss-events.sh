#!/usr/bin/env bash
# WP-Cron is off, and nothing else runs the events.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
schedule_event publish_future_post -90000

report site="$SITE" subject="$SITE"
