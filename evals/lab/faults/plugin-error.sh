#!/usr/bin/env bash
# An update calls a function that does not exist, or gives core the wrong type. A plugin was updated after it.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
hook=$(pick init wp_footer template_redirect)
case $(pick undefined-function wrong-type missing-file) in
undefined-function) call="render_${PLUGIN#*-}_v2( '${SECRET[sql_literal]}' )" ;;
wrong-type) call="wp_parse_url( array( '${SECRET[sql_literal]}' ) ) . wp_basename( new stdClass() )" ;;
missing-file) call="require __DIR__ . '/vendor/autoload.php'" ;;
esac
add_code <<<"add_action( '$hook', fn() => $call );"
sleep 1
add_plugin "$OTHER_PLUGIN" <<<''
visit_site

report site="$SITE" subject="$COMPONENT"
