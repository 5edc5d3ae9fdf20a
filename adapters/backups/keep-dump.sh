#!/bin/bash
# Keeps a dump among a change's snapshots. Each may be large, so a site keeps only its newest few.
# Usage: keep-dump.sh DOMAIN ID
source ./dumps.sh
source ../lib/snapshots.sh

DUMPS_KEPT=3

open_tables "$1"
file=$(snapshot_folder "$2")/$1.sql.gz
dump_tables "$file"
find "$SNAPSHOTS" -mindepth 2 -maxdepth 2 -name "$1.sql.gz" -printf '%T@ %p\n' | sort -nr | tail -n "+$((DUMPS_KEPT + 1))" |
    cut -d ' ' -f 2- | xargs -r rm -f --
fields saved="$file"
