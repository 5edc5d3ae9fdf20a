#!/usr/bin/env bash
# An archive job packs the same files again and again, at full priority.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
inside dd if=/dev/urandom of=/var/backups/media bs=1M count=32 status=none
# The output goes round in one small file, so that the job can't fill the disk.
start_job root sh -c 'while :; do cat /var/backups/media; done | gzip | while :; do dd of=/var/backups/copy bs=1M count=32 iflag=fullblock conv=notrunc,fsync status=none; done'
sleep 1

report site="$SITE" subject=gzip
