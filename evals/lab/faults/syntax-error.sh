#!/usr/bin/env bash
# Somebody edited code by hand, and left out a bracket.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
add_code <<<'if ( true { echo 1; }'
await_status 500

report site="$SITE" subject="$CODE_FILE"
