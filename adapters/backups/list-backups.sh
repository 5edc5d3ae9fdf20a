#!/bin/bash
# Lists WPDoctor's verified backups of a site, and counts what the site has gained since one of them.
# Usage: list-backups.sh DOMAIN [NAME]
source ./store.sh

chosen=''
for name in $(verified_backups "$1"); do
    made=$(stat -c %Y -- "$BACKUPS/$1/$name/database.sql.gz")
    item backups name="$name" made="$made" size="$(du -sb -- "$BACKUPS/$1/$name" | cut -f 1)"
    [[ $chosen || ${2:-$name} != "$name" ]] || { chosen=$made && fields chosen="$name" made="$made"; }
done
[[ $chosen ]] || exit 0

SHAPE+=([since]="$NUMBER $NUMBER $NUMBER $NUMBER")
# shellcheck disable=SC2034 # For ask_database.
QUERY_INPUT=(since="$(date -u -d "@$chosen" '+%F %T')")
(query_site "$1" '
$count = function ($rows) use ($given) { return rows("SELECT COUNT(*) FROM $rows >= \x27$given[since]\x27")[0][0]; };
tell("since", [
    $count(has_table("wc_orders") ? "{wc_orders} WHERE date_created_gmt" : "{posts} WHERE post_type = \x27shop_order\x27 AND post_date_gmt"),
    $count("{posts} WHERE post_type NOT IN (\x27revision\x27, \x27shop_order\x27, \x27shop_order_placehold\x27) AND post_modified_gmt"),
    $count("{comments} WHERE comment_date_gmt"), $count("{users} WHERE user_registered"),
]);' && report since - orders posts comments users) 2>/dev/null || true
