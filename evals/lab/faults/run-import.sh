#!/usr/bin/env bash
# An import script keeps the database busy.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
name=$(pick import-products.php export-orders.php)
put_file "$ROOT/$name" <<'PHP'
<?php
require __DIR__ . '/wp-load.php';
while ( true ) $wpdb->query( "SELECT BENCHMARK( 20000, MD5( 'row' ) )" ) && update_option( 'last_row', mt_rand() );
PHP
start_job "$PHP_USER" "php$PHP" "$ROOT/$name"
sleep 3

report site="$SITE" subject="$name"
