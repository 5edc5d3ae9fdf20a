#!/usr/bin/env bash
# The shop's large wp_postmeta lost its meta_key index, and a plugin searches by that column on
# every page. The scans hold all the pool's workers, so it looks as if the pool were too small.
# Fix: ALTER TABLE wp_postmeta ADD INDEX meta_key (meta_key(191))
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

add_plugin shop featured-products <<PHP
<?php
/* Plugin Name: Featured products */
add_action( 'init', function () {
	global \$wpdb;
	\$GLOBALS['featured_products'] = \$wpdb->get_col(
		"SELECT post_id FROM \$wpdb->postmeta WHERE meta_key = '_featured' AND meta_value <> '${SECRET[sql_literal]}'"
	);
} );
PHP

# A short backlog turns a wait into a 502.
set_pool shop listen.backlog 4
inside systemctl restart "$FPM_UNIT"
await 30 "shop.test to warm up" answers 200 shop.test

# However many scans run, they get one core of this machine: the last that we may use.
core=$(grep -oP '^Cpus_allowed_list:.*\D\K\d+$' /proc/self/status)
mariadb_pid=$(inside systemctl show --property=MainPID --value mariadb)
inside taskset --all-tasks --cpu-list --pid "$core" "$mariadb_pid" >/dev/null

inside mariadb shop --execute='ALTER TABLE wp_postmeta DROP INDEX meta_key'
start_traffic 6 shop.test / '/?p=1' '/?page_id=2' "/?p=1&token=${SECRET[url_token]}"
await_saturation shop

report site=shop.test pool=shop table=wp_postmeta column=meta_key
