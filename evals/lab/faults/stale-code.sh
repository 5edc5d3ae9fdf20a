#!/usr/bin/env bash
# A broken release was replaced, but OPcache does not look at the disk.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
set_pool "$POOL" 'php_admin_flag[opcache.validate_timestamps]' off
add_plugin "$PLUGIN" <<<'load_removed_helper();'
inside touch --date='1 hour ago' "$CONTENT/plugins/$PLUGIN/$PLUGIN.php"
restart_php
await_status 500
sleep 1
write_plugin "$PLUGIN" <<<''

report site="$SITE" subject=opcache.validate_timestamps
