#!/usr/bin/env bash
# The newest dump is cut short or lacks a table, and still passes `gzip -t`.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
dump_database 1 >/dev/null
if [[ $(pick cut-short lacks-table) == cut-short ]]; then
    file=$(dump_database 0)
    inside sh -c "zcat $file | head -c -900 | gzip >$file.new && mv $file.new $file"
else
    file=$(dump_database 0 "--ignore-table=$DB.${PREFIX}users")
fi

report site="$SITE" subject="$file"
