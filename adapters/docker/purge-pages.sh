#!/bin/bash
# Removes a site's pages from the caches of its plugins.
# Usage: purge-pages.sh PHP_CONTAINER SCHEME DOMAIN
source ../wordpress-changes/page-caches.sh
source ./for-php.sh

PURGE='cd "$1" 2>/dev/null && shift && for folder; do
    [ ! -d "$folder" ] || find "$folder/" -type f ! -name .htaccess -delete || exit
done
echo purged'

open_vhost "$1"
[[ $(as_user "$SITE_USER" 540 sh -c "$PURGE" sh "${SETTING[content]:-$CORE/wp-content}/cache" "${PAGE_CACHES[@]}") == purged ]] ||
    die "the page cache of $1 could not be emptied"
