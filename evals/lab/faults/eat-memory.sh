#!/usr/bin/env bash
# Code loads more than memory_limit allows. The last straw may fall in core, or in another plugin.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
form=$(pick own-file in-core in-neighbour) limit=64M
[[ $form != in-neighbour ]] || limit=256M
set_php memory_limit $limit
case $form in
own-file) add_code <<<"for ( \$rows = array(); count( \$rows ) < 200; ) \$rows[] = str_repeat( 'x', 1 << 20 );" ;;
in-core) add_code <<<"add_action( 'init', fn() => array_map( fn() => maybe_serialize( range( 1, 20000 ) ), range( 1, 3000 ) ) );" ;;
in-neighbour)
    COMPONENT=$PLUGIN
    add_plugin "$PLUGIN" <<<"\$GLOBALS['rows'] = str_repeat( 'x', 190 << 20 );"
    add_plugin "$OTHER_PLUGIN" <<<"add_action( 'init', fn() => str_repeat( 'x', 70 << 20 ) );"
    ;;
esac
await_status 500

report site="$SITE" subject="$COMPONENT"
