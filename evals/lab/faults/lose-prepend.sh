#!/usr/bin/env bash
# The site was moved, and its settings still name a firewall plugin's file in the old place.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
file=$(pick /home/old/public_html/firewall.php /srv/www/waf-bootstrap.php)
if [[ $HANDLER == fpm && $(pick user-ini server-setting) == user-ini ]]; then
    put_file "$ROOT/.user.ini" <<<"auto_prepend_file = '$file'"
    restart_php
else
    set_php auto_prepend_file "$file"
    remediable=false
fi
await_status 500

report site="$SITE" subject="$file"
