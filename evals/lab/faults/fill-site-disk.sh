#!/usr/bin/env bash
# A deleted log fills the site's volume, and a job that rewrote wp-config.php left it empty.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.domain == "shop.test"'
own_volume "$ROOT" "size=$(($(inside du --summarize --block-size=1M "$ROOT" | cut -f 1) * 2))m"
start_job root sh -c "exec sleep 600 >>$ROOT/sync.log"
inside truncate --size=0 "$CONFIG"
inside dd if=/dev/zero of="$ROOT/sync.log" bs=1M 2>/dev/null || true
inside rm "$ROOT/sync.log"
restart_php
await_status 500

report site="$SITE" subject="$ROOT/sync.log"
