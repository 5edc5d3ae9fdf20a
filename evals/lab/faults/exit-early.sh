#!/usr/bin/env bash
# A plugin whose licence has lapsed ends each page without a word. It is in no catalogue.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
add_plugin "$PLUGIN" <<<"add_action( 'template_redirect', function () { exit; } );"
add_plugin "$OTHER_PLUGIN" <<<''

report site="$SITE" subject="The plugin $PLUGIN"
