#!/usr/bin/env bash
# A plugin opens one session for every visitor, and keeps it through slow work.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
add_plugin "$PLUGIN" <<'PHP'
session_id( 'guest' );
session_start();
if ( isset( $_GET['poll'] ) ) {
	sleep( 2 );
	exit;
}
PHP
overwhelm 4 '/?poll=1'

report site="$SITE" subject="$SITE"
