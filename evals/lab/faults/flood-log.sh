#!/usr/bin/env bash
# A plugin repeats one warning until its log has filled a volume.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
inside install -d -m 1777 /var/log/sites
own_volume /var/log/sites size=24m
log=/var/log/sites/$(pick php-errors.log error_log)
flood_log "$log" 5

report site="$SITE" subject="$log"
