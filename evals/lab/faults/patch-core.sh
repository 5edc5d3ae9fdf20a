#!/usr/bin/env bash
# Somebody has added a line or a file to WordPress's core.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
file=$ROOT/$(pick wp-includes/functions.php wp-load.php wp-includes/class-wp-cache-helper.php)
# Core's files are links that the sites share, so it is replaced and not written to.
inside sh -c "{ cat ${file@Q} 2>/dev/null || echo '<?php'; echo '// Added.'; } >/root/new && touch --date='1 year ago' /root/new && mv /root/new ${file@Q}"

report site="$SITE" subject="$file"
