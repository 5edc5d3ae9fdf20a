#!/usr/bin/env bash
# The certificate was renewed, and nginx was not reloaded.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.facts.served_by == "nginx"'
run_cron
add_https /etc/ssl/site.pem 5
make_certificate /etc/ssl/site.pem 90

report site="$SITE" subject=/etc/ssl/site.pem
