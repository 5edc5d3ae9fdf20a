#!/usr/bin/env bash
# Many addresses crawl the filters of a shop, each with one request.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
parameter=$(pick filter_colour add-to-cart min_price)
inside tee /etc/nginx/conf.d/cdn.conf <<<'set_real_ip_from 127.0.0.1; real_ip_header X-Forwarded-For;' >/dev/null
inside systemctl reload nginx
slow_requests "isset( \$_GET['$parameter'] )"
CLIENTS=250 overwhelm 16 "/?$parameter=@N@"

report site="$SITE" subject="${parameter/filter_colour/filter_*}"
