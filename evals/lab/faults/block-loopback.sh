#!/usr/bin/env bash
# WP-Cron is on, but the site's requests to itself are turned away.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.facts.served_by == "nginx"'
inside tee -a /etc/hosts <<<"127.0.0.1 $SITE" >/dev/null
inside sed -i /DISABLE_WP_CRON/d "$CONFIG"
inside sed -i "/^    root /a location = /wp-cron.php { return $(pick 403 401); }" "$VHOST"
inside systemctl reload nginx
schedule_event publish_future_post -90000
visit_site

report site="$SITE" subject="$SITE"
