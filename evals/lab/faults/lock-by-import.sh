#!/usr/bin/env bash
# An import keeps the options locked while it works, and the workers queue behind it.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
put_file "$ROOT/import-feed.php" <<'PHP'
<?php
require __DIR__ . '/wp-load.php';
$wpdb->query( "LOCK TABLES $wpdb->options WRITE" );
while ( true ) $wpdb->query( "SELECT BENCHMARK( 20000, MD5( 'row' ) )" );
PHP
start_job "$PHP_USER" "php$PHP" "$ROOT/import-feed.php"
overwhelm 3 /

report site="$SITE" subject=import-feed.php
