#!/usr/bin/env bash
# Somebody deleted a large log that its writer still has open.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
own_volume /var/log/jobs size=24m
file=/var/log/jobs/$(pick worker.log queue.out)
inside dd if=/dev/zero of="$file" bs=1M count=23 status=none
start_job root sh -c "exec sleep 600 >>$file"
sleep 1
inside rm "$file"

report site="$SITE" subject="$file"
