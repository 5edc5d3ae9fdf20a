#!/bin/bash
# Asks the web server on this host for a site's front page, a few times in a row.
# Usage: probe.sh DOMAIN SCHEME ADDRESS PORT TIMES
source ../lib/awk.sh
source ../lib/sockets.sh

need curl
is_own_address "$3" || die "$3 is not an address of this host"

# The query is new each time, so that no page cache can answer, and its name keeps WordPress from
# starting cron. DNS, proxies and redirects are never used: any of them could lead off the host. For
# the same reason the certificate needs no check.
request() {
    curl --disable --silent --noproxy '*' --insecure --connect-to "::$3:$4" --max-time 8 --include \
        --user-agent WPDoctor --write-out '\n%{http_code} %{time_total} %{size_download}\n' \
        "$2://$1/?doing_wp_cron=$(date +%s.%N)"
}

for ((n = 0; n < $5; n++)); do
    reply=$({ request "$@" && echo 0 || echo $?; } | run_awk '
        { before = last; last = $0; text = tolower($0) }
        !in_body && text ~ /^content-type: *text\/html/ { html = 1 }
        !in_body && text ~ /^x-redirect-by:/ { by_wordpress = 1 }
        text ~ /^\r$/ { in_body = 1 }
        text ~ /<\/html>/ { closed = 1 }
        END {
            split(before, measured, " ")
            print measured[1] + 0, measured[2] + 0, measured[3] + 0, last, \
                (measured[3] > 0 && (closed || !html) ? "true" : "false"), (by_wordpress ? "true" : "false")
        }')
    read -r status seconds bytes code complete by_wordpress < <(echo "$reply")
    item replies status="$status" seconds="$seconds" bytes="$bytes" complete="$complete" \
        wordpress_redirect="$by_wordpress" timed_out="$(truth test "$code" = 28)"

    # The request still holds a worker, and a struggling pool can't spare another.
    ((code != 28)) || break
    sleep 0.2
done
