#!/usr/bin/env bash
# A plugin's own slow work fills the pool, and nothing shows what it is.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
add_must_use "$PLUGIN" <<'PHP'
<?php
if ( isset( $_GET['basket'] ) ) {
	sleep( 3 );
	exit;
}
PHP
overwhelm 5 '/?basket=1'

report site="$SITE" subject="$POOL"
