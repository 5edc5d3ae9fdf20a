#!/usr/bin/env bash
# The table prefix in wp-config.php was changed. It is in no catalogue.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
inside sed -i "s|^\$table_prefix = .*|\$table_prefix = 'new_';|" "$CONFIG"
await_status 302

report site="$SITE" subject=new_options
