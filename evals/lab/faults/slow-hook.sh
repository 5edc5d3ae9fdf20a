#!/usr/bin/env bash
# One callback takes most of each page's time. Another plugin is newer, and has more hooks.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
work=$(pick 'usleep( 1600000 )' "\$GLOBALS['wpdb']->query( 'DO SLEEP( 1.6 )' )")
add_code <<<"add_action( '$(pick wp_head init wp_footer)', function () { $work; } );"
add_plugin "$OTHER_PLUGIN" <<<"foreach ( range( 1, 50 ) as \$n ) add_filter( 'the_title', fn( \$title ) => \$title, \$n );"

report site="$SITE" subject="$COMPONENT"
