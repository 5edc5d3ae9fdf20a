#!/bin/bash
# Asks the web server on this host for some pages twice, as a new visitor would, and says whether a cache answered.
# Usage: revisit.sh SCHEME ADDRESS PORT DOMAIN PAGE...
source ../lib/awk.sh
source ../lib/sockets.sh

need curl
is_own_address "$2" || die "$2 is not an address of this host"

for page in "${@:5:5}"; do
    curl --disable --silent --globoff --noproxy '*' --insecure --connect-to "::$2:$3" --max-time 8 --user-agent WPDoctor \
        --compressed --dump-header - --output /dev/null --output /dev/null "$1://$4$page" "$1://$4$page" | PAGE=${page%%\?*} run_awk '
    { sub(/\r$/, ""); text = tolower($0) }
    /^HTTP\// { status = $2; cache = cookie = "" }
    text ~ /^[a-z0-9-]*cache[a-z0-9-]*:/ && text !~ /^cache-control/ && match(text, /[^a-z](hit|miss|bypass|expired|stale|updating)/) {
        if (cache != "hit") cache = substr(text, RSTART + 1, RLENGTH - 1)
    }
    text ~ /^age: *[1-9]/ { cache = "hit" }
    # The value of a cookie is a secret, and the end of its name may be too.
    text ~ /^set-cookie:/ && cookie == "" && match($2, /^[A-Za-z_-]+/) { cookie = substr($2, 1, RLENGTH < 40 ? RLENGTH : 40) }
    END {
        sub(/stale|updating/, "hit", cache)
        printf "{\"pages\":{\"path\":%s,\"status\":%d,\"cache\":\"%s\",\"cookie\":%s}}\n", json(ENVIRON["PAGE"]), status, cache, json(cookie)
    }' || unread "${page%%\?*} did not answer in time"
done
