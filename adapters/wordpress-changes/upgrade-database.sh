#!/bin/bash
# Lets new code bring the database up to date, as the first visit of an administrator would.
# Usage: upgrade-database.sh DOMAIN
source ./boot.sh

open_vhost "$1"
FIRST_PHP='define("WP_ADMIN", true); $_SERVER["PHP_SELF"] = "/wp-admin/index.php";'
# Some plugins end the request with a redirect to their welcome page, which is no failure.
run_wordpress 600 '
require_once ABSPATH . "wp-admin/includes/upgrade.php";
if (get_option("db_version") != $GLOBALS["wp_db_version"]) wp_upgrade();
add_filter("wp_redirect", function () { exit(answer("end", true)); });
add_filter("wp_die_handler", function () { exit(answer("end", true)); });
remove_action("admin_init", "_maybe_update_core");
remove_action("admin_init", "_maybe_update_plugins");
remove_action("admin_init", "_maybe_update_themes");
do_action("admin_init");'
