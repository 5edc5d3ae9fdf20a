#!/usr/bin/env bash
# Another site has been moved into the pool, and fills it.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.domain == "shop.test"'
(
    socket=$SOCKET user=$PHP_USER
    find_site blog.test
    slow_requests "isset( \$_GET['report'] )"
    inside sed -i "s|server $SOCKET|server unix:$socket|" "$VHOST"
    inside chown -R "$user:" "$ROOT"
)
inside systemctl reload nginx
TARGET=blog.test overwhelm 16 '/?report=1'

report site="$SITE" subject=blog.test
