#!/bin/bash
# Requests each of some pages in a way that page caches pass on to PHP, and then their stylesheets and scripts.
# Usage: visit-pages.sh SCHEME ADDRESS PORT DOMAIN ALIASES '[POST ]PATH[ TEXT]'...
source ./requests.sh

MAX_MILLISECONDS=20000
linked=''
for check in "${@:6}"; do
    # Caches stand aside for whoever seems to be logged in. No cache at all answers a POST.
    OPTIONS=(--cookie wordpress_logged_in_wpdoctor=1 --header 'Cache-Control: no-cache')
    [[ $check != POST* ]] || OPTIONS+=(--data '')
    read -r page WANTED < <(printf '%s\n' "${check#POST }")
    visit
    # The first request after a change compiles the code, so a slow one gets a second chance.
    ((spent < 1000 || status != 200)) || visit
    item pages status="$status" complete="$complete" from_php="$from_php" found="$found" seconds="$(in_seconds "$spent")"
    linked+=" $assets"
done
assets=$(printf '%s\n' "$linked" | tr ' ' '\n' | sort -u)
check_assets 60
