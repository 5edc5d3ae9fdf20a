#!/usr/bin/env bash
# A rate limit is a thousand times stricter than was meant. It is in no catalogue.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.facts.served_by == "nginx"'

zone=$(pick pages gentle)
inside tee /etc/nginx/conf.d/limits.conf <<<"limit_req_zone \$server_name zone=$zone:1m rate=1r/m; limit_req zone=$zone;" >/dev/null
inside systemctl reload nginx
await_status 503

report site="$SITE" subject="zone \"$zone\""
