#!/usr/bin/env bash
# A job that rewrites wp-config.php or the virtual host was interrupted.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
file=$CONFIG
case $(pick wp-config empty-vhost half-vhost) in
wp-config)
    inside truncate --size="$(pick 150 0 420)" "$file"
    await_status 500
    ;;
empty-vhost)
    file=$VHOST
    inside truncate --size=0 "$file"
    inside systemctl reload "$WEB_UNIT"
    sleep 1
    ;;
half-vhost)
    file=$VHOST
    inside truncate --size=-40 "$file"
    ! inside systemctl restart "$WEB_UNIT" 2>/dev/null || die "$WEB_UNIT started despite the fault"
    ;;
esac

report site="$SITE" subject="$file"
