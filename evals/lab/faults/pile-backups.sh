#!/usr/bin/env bash
# A backup plugin keeps every archive, and the uploads' volume is full.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
inside install -d -o "$OWNER" "$CONTENT/uploads"
own_volume "$CONTENT/uploads" size=24m
folder=$CONTENT/uploads/$(pick updraft site-backups)
pile_up "$OWNER" "$folder" "$(pick backup_%d-uploads.zip site-%d.tar.gz)"

report site="$SITE" subject="$folder"
