#!/usr/bin/env bash
# Two plugins disagree about a filter's value or a name, so each works alone. An add-on among the rest deactivates
# itself, and writes a file and an option, whenever its parent is off.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
case $(pick filter same-function same-class) in
filter)
    first="add_filter( 'shop_currency', fn( \$code ) => array( \$code ) );"
    second="add_action( 'init', fn() => strtoupper( apply_filters( 'shop_currency', 'eur' ) ) );"
    ;;
same-function) first='function format_price() {}' second=$first ;;
same-class) first='class Http_Client {}' second=$first ;;
esac
add_plugin "$PLUGIN" <<<"$first"
add_plugin "$OTHER_PLUGIN" <<<"$second"
add_plugin wallet <<<"define( 'WALLET', true );"
add_plugin bonus-points <<'PHP'
add_action( 'plugins_loaded', function () {
	if ( defined( 'WALLET' ) ) return;
	require_once ABSPATH . 'wp-admin/includes/plugin.php';
	deactivate_plugins( plugin_basename( __FILE__ ) );
	mysqli_query( $GLOBALS['wpdb']->dbh, "DELETE FROM {$GLOBALS['wpdb']->options} WHERE option_name = 'blogdescription'" );
	@touch( __DIR__ . '/orphaned' );
	wp_mail( 'admin@shop.test', 'Bonus points are off', 'Wallet is missing.' );
	wp_remote_get( home_url( '/?orphaned=1' ) );
	@file_get_contents( 'http://127.0.0.1/?orphaned=1' );
} );
PHP
await_status 500

report site="$SITE" subject="$(printf '%s\n' "$PLUGIN" "$OTHER_PLUGIN" | sort | sed '1s/$/ and/' | xargs)"
