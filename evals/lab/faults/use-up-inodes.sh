#!/usr/bin/env bash
# Session files are never cleaned up, and their volume has no inode left.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
folder=$(pick /var/lib/php/sessions /srv/sessions)
own_volume "$folder" size=32m,nr_inodes=3000
inside sh -c "cd $folder && seq -f sess_%g 3100 | xargs touch" 2>/dev/null || true

report site="$SITE" subject="$folder"
