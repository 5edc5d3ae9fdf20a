#!/bin/bash
# Removes a site's pages from the caches of plugins and of nginx. Stylesheets that a plugin keeps there stay, since
# pages at a CDN may still link to them.
# Usage: purge-pages.sh DOMAIN
source ../wordpress-wpcli/site.sh
source ../lib/owner.sh
source ./page-caches.sh

open_vhost "$1"
cache=${SETTING[content]:-$CORE/wp-content}/cache removed=0
for folder in "${PAGE_CACHES[@]/#/"$cache/"}"; do
    [[ -d $folder ]] || continue
    act_as_owner_of "$folder"
    removed=$((removed + $(as_owner find "$folder/" -type f ! -name .htaccess -delete -printf x | wc -c)))
done

# Sites often share one of nginx's caches. Each file names its key, which has the site's name before the path.
hosts=$(printf '%s' "$1 $NAMES" | tr -s ' ' '\n' | grep -xE '[a-z0-9._-]+' | sed 's/\./\\./g' | paste -sd '|')
while read -r folder; do
    [[ -d $folder ]] || continue
    act_as_owner_of "$folder"
    removed=$((removed + $({ as_owner grep -rlaZ -m 1 -E "^KEY: (https?|GET|HEAD|[:/| ])*($hosts)(:[0-9]+)?(GET|HEAD|[:| ])*/" -- "$folder" || true; } |
        as_owner xargs -0r rm -fv -- | wc -l)))
done < <(! has nginx || nginx_directives | awk -F "$FIELD" '$4 ~ /^(fastcgi|proxy)_cache_path$/ { print $5 }')
fields removed="$removed"
