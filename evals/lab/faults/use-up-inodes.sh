#!/usr/bin/env bash
# Session files are never cleaned up, and their volume has no inode left.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
folder=$(pick /var/lib/php/sessions /srv/sessions)
own_volume "$folder" size=32m,nr_inodes=3000
inside chmod 1733 "$folder"
inside runuser -u "$PHP_USER" -- sh -c "cd $folder && seq -f sess_%g 3100 | xargs touch --date='9 days ago'" 2>/dev/null || true

report site="$SITE" subject="$folder"
