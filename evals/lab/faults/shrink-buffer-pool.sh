#!/usr/bin/env bash
# The database's buffer pool is far smaller than the rows that pages look up.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.domain == "shop.test"'
inside tee /etc/mysql/conf.d/small.cnf <<<$'[mysqld]\ninnodb_buffer_pool_size = 6M' >/dev/null
inside systemctl restart mariadb
limit_cpu mariadb.service
add_must_use related <<'PHP'
<?php
if ( isset( $_GET['related'] ) ) {
	$ids = implode( ',', array_map( fn() => mt_rand( 1, 590000 ), range( 1, 900 ) ) );
	foreach ( range( 1, 4 ) as $_ ) $wpdb->get_var( "SELECT MAX(meta_value) FROM $wpdb->postmeta WHERE meta_id IN ($ids)" );
	exit;
}
PHP
overwhelm 14 '/?related=1'

report site="$SITE" subject=innodb_buffer_pool_size
