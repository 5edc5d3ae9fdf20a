#!/usr/bin/env bash
# The certificate ends in a few days, and nothing renews it.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.facts.served_by == "nginx"'
run_cron
add_https /etc/ssl/site.pem "$(pick 4 1 10)"

report site="$SITE" subject=/etc/ssl/site.pem
