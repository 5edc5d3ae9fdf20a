#!/bin/bash
# Asks the web server on this host for one of a site's pages, a few times in a row, and then for the
# stylesheets and scripts that the page has from the site itself.
# Usage: probe.sh SCHEME ADDRESS PORT DOMAIN ALIASES TIMES URL
source ./requests.sh

times=$6 page=${7:-/}

if [[ $page != /* ]]; then
    is_own_url "$page" || die "${page%%\?*} is no page of $domain"
    domain=${BASH_REMATCH[1]} page=${page#*://}
    page=${page#"${page%%[/?]*}"} page=/${page#/}
fi
page=${page%%#*}

failed=0
for ((n = 0; n < times; n++)); do
    ((n == 0)) || sleep 0.1
    visit
    item replies status="$status" seconds="$(in_seconds "$spent")" bytes="$bytes" complete="$complete" from_php="$from_php" \
        timed_out="$(truth test "$code" = 28 -a "$sent" != 0)" notice="$notice" url="$last" leads_to="${target%%\?*}" loop="$loop"

    # The request still holds a worker, and a struggling pool can't spare another.
    ((code != 28 || sent == 0)) || break
    [[ $status == @(20[1-9]|3??|401) || $status$complete == 200true ]] || ((++failed))
    ((code != 28 && SECONDS * 1000 < MAX_MILLISECONDS)) || break
done
fields failed="$failed"
((status != 200)) || check_assets 12
