#!/bin/bash
# Asks the web server on this host for a site's front page, a few times in a row.
# Usage: probe.sh SCHEME ADDRESS PORT TIMES DOMAIN [ALIAS...]
source ../lib/awk.sh
source ../lib/sockets.sh

scheme=$1 address=$2 port=$3 times=$4 domain=$5 names=" ${*:5} "
MAX_REDIRECTS=4
MAX_MILLISECONDS=8000

need curl
is_own_address "$address" || die "$address is not an address of this host"

# DNS, proxies and curl's own following of redirects are never used: any of them could lead off the
# host. For the same reason the certificate needs no check.
# Usage: request URL MILLISECONDS
request() {
    local code=0
    curl --disable --silent --globoff --noproxy '*' --insecure --connect-to "::$address:$port" --include \
        --max-time "$(in_seconds "$2")" --user-agent WPDoctor \
        --write-out '\n%{http_code} %{time_total} %{size_download} %{redirect_url}\n' "$1" || code=$?
    echo "$code"
}

describe() {
    run_awk '
    { before = last; last = $0; text = tolower($0) }
    !in_body && text ~ /^content-type: *text\/html/ { html = 1 }
    !in_body && text ~ /^x-redirect-by:/ { by_wordpress = 1 }
    # nginx tags a file with its time and its size.
    !in_body && text ~ /^etag: *(w\/)?"[0-9a-f]+-[0-9a-f]+"/ { static = 1 }
    text ~ /^\r$/ { in_body = 1 }
    text ~ /<\/html>/ { closed = 1 }
    END {
        split(before, measured, " ")
        print measured[1] + 0, whole(measured[2] * 1000), measured[3] + 0, last, \
            (measured[3] > 0 && (closed || !html) ? "true" : "false"), \
            (by_wordpress || (measured[1] ~ /^2/ && !static) ? "true" : "false"), measured[4]
    }'
}

in_seconds() {
    printf '%d.%03d' $(($1 / 1000)) $(($1 % 1000))
}

is_own_url() {
    [[ ${1,,} =~ ^$scheme://([a-z0-9._-]+)(:$port)?([/?]|$) && $names == *" ${BASH_REMATCH[1]} "* ]]
}

# The query is new each time, so that no page cache can answer, and its name keeps WordPress from
# starting cron.
uncached() {
    case $1 in
    *doing_wp_cron=*) echo "$1" ;;
    *\?*) echo "$1&doing_wp_cron=$(date +%s.%N)" ;;
    *) echo "$1?doing_wp_cron=$(date +%s.%N)" ;;
    esac
}

for ((n = 0; n < times; n++)); do
    url=$(uncached "$scheme://$domain/") spent=0
    for ((redirects = 0; ; redirects++)); do
        reply=$(request "$url" $((spent < MAX_MILLISECONDS ? MAX_MILLISECONDS - spent : 1)) | describe)
        read -r status took bytes code complete from_php target < <(echo "$reply")
        spent=$((spent + took)) target=${target%%#*}
        is_own_url "$target" || break
        if ((redirects == MAX_REDIRECTS)); then
            from_php=false
            break
        fi
        # A site that redirects only to drop the query would do so for ever.
        if [[ $target == "${url%[?&]doing_wp_cron=*}" ]]; then url=$target; else url=$(uncached "$target"); fi
    done
    item replies status="$status" seconds="$(in_seconds "$spent")" bytes="$bytes" complete="$complete" \
        from_php="$from_php" timed_out="$(truth test "$code" = 28)"

    # The request still holds a worker, and a struggling pool can't spare another.
    ((code != 28)) || break
    sleep 0.2
done
