#!/usr/bin/env bash
# An import left a table without its AUTO_INCREMENT, so only one new row fits.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
sql "ALTER TABLE ${PREFIX}options MODIFY option_id BIGINT UNSIGNED NOT NULL"
add_plugin "$PLUGIN" <<'PHP'
add_action( 'init', fn() => $GLOBALS['wpdb']->insert( $GLOBALS['wpdb']->options, array( 'option_name' => uniqid(), 'option_value' => '' ) ) );
PHP
visit_site

report site="$SITE" subject="${PREFIX}options"
