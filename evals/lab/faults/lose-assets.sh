#!/usr/bin/env bash
# A cleaner removed the stylesheet that a page builder had generated.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
add_plugin "$PLUGIN" <<PHP
add_action( 'wp_enqueue_scripts', fn() => wp_enqueue_style( 'built', content_url( 'uploads/$PLUGIN/post-7.css' ) ) );
PHP

report site="$SITE" subject="/wp-content/uploads/$PLUGIN/post-7.css"
