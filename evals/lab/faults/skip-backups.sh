#!/usr/bin/env bash
# The backup job last ran days ago, though a neighbour's runs.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
dump_database "$(pick 9 3 40)" >/dev/null
(find_site "$NEIGHBOUR" && dump_database 0)

report site="$SITE" subject="$SITE"
