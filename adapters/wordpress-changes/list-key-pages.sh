#!/bin/bash
# Finds the pages that show whether a site works.
# Usage: list-key-pages.sh DOMAIN
source ../wordpress-upkeep/query.sh

SHAPE+=([post]='[1-9][0-9]{0,15}' [cart]='[1-9][0-9]{0,15}' [folder]='(/[A-Za-z0-9._~-]+){0,5}')
await_boot
# The oldest post, so that one which is published meanwhile changes nothing.
query_site "$1" '
answer("post", rows("SELECT ID FROM {posts} WHERE post_type = \x27post\x27 AND post_status = \x27publish\x27 ORDER BY post_date LIMIT 1")[0][0]);
answer("cart", option("woocommerce_cart_page_id"));
answer("folder", rtrim(parse_url(option("siteurl"), PHP_URL_PATH), "/"));'
fields post="${ANSWER[post]-}" cart="${ANSWER[cart]-}" folder="${ANSWER[folder]-}"
