#!/usr/bin/env bash
# A plugin keeps a large log in an autoloaded option.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
option=${PLUGIN/-/_}_log
sql "INSERT INTO ${PREFIX}options (option_name, option_value, autoload)
    VALUES ('$option', REPEAT('x', 2000000), '$(pick auto yes on auto-on)'), ('old_import', REPEAT('x', 5000000), 'off')"

report site="$SITE" subject="$option"
