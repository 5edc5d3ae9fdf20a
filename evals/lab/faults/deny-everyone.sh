#!/usr/bin/env bash
# A rule that was meant for one folder denies the whole site. It is in no catalogue.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.facts.served_by == "nginx"'

inside sed -i '0,/^\s*root /s//    deny all;\n&/' "$VHOST"
inside systemctl reload nginx
await_status 403

report site="$SITE" subject="$VHOST"
