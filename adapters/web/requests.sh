# shellcheck shell=bash disable=SC2034 # A reply's fields are for the caller.
# Asks the web server on this host for a site's pages. The script's first five arguments are SCHEME, ADDRESS, PORT,
# DOMAIN and the site's other names, parted by spaces.

source ../lib/awk.sh
source ../lib/sockets.sh

scheme=$1 address=$2 port=$3 domain=$4 names=" $4 $5 www.$4 ${4#www.} " page=/
MAX_REDIRECTS=6
MAX_MILLISECONDS=8000
# More options for curl, and a text to look for in the body.
OPTIONS=()
export WANTED=

need curl
is_own_address "$address" || die "$address is not an address of this host"

# DNS, proxies and curl's own following of redirects are never used: any of them could lead off the
# host. For the same reason the certificate needs no check.
# Usage: fetch URL MILLISECONDS OPTION...
fetch() {
    local to=$port
    [[ $1 == "$scheme"://* ]] || { [[ $1 == https:* ]] && to=443; } || to=80
    curl --disable --silent --globoff --noproxy '*' --insecure --connect-to "::$address:$to" \
        --connect-timeout 3 --max-time "$(in_seconds "$2")" --user-agent WPDoctor "${@:3}" "$1"
}

# Usage: request URL MILLISECONDS
request() {
    local code=0
    fetch "$@" "${OPTIONS[@]}" --include --write-out '\n%{http_code} %{time_total} %{size_download} %{size_request} %{redirect_url}\n' || code=$?
    echo "$code"
}

describe() {
    run_awk '
    BEGIN { OFS = ENVIRON["FIELD"] }
    { before = last; last = $0; text = tolower($0) }
    !in_body && text ~ /^content-type: *text\/html/ { html = 1 }
    !in_body && text ~ /^x-redirect-by:/ { by_wordpress = 1 }
    # nginx tags a file with its time and its size.
    !in_body && text ~ /^etag: *(w\/)?"[0-9a-f]+-[0-9a-f]+"/ { static = 1 }
    text ~ /^\r$/ { in_body = 1 }
    text ~ /<\/html>/ { closed = 1 }
    text ~ /<body id="error-page">/ { notice = 1 }
    in_body && index($0, ENVIRON["WANTED"]) { found = 1 }
    in_body {
        for (rest = $0; linked < 40 && match(rest, /<(link|script) [^>]*(href|src)=["\047][^"\047 ?]+\.(css|js)["\047?]/); ) {
            url = substr(rest, RSTART, RLENGTH - 1)
            rest = substr(rest, RSTART + RLENGTH)
            sub(/.*["\047]/, "", url)
            if (!seen[url]++) { assets = assets " " url; linked++ }
        }
    }
    END {
        split(before, measured, " ")
        print measured[1] + 0, whole(measured[2] * 1000), measured[3] + 0, last, \
            (measured[3] > 0 && (closed || !html) && last != 18 ? "true" : "false"), \
            (by_wordpress || (measured[1] ~ /^2/ && !static) ? "true" : "false"), \
            (notice ? "true" : "false"), (found || ENVIRON["WANTED"] == "" ? "true" : "false"), measured[4] + 0, measured[5], assets
    }'
}

in_seconds() {
    printf '%d.%03d' $(($1 / 1000)) $(($1 % 1000))
}

is_own_url() {
    [[ ${1,,} =~ ^https?://([a-z0-9._-]+)(:$port)?([/?]|$) && $names == *" ${BASH_REMATCH[1]} "* ]]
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

# Follows the page's redirects, and sets the fields of the last reply. The site's other scheme may be served
# elsewhere, as by a CDN, so a reply there counts only as a part of a loop.
visit() {
    local redirects url by reply own_reply='' hops=()
    url=$(uncached "$scheme://$domain$page") spent=0 loop=''
    for ((redirects = 0; redirects <= MAX_REDIRECTS; redirects++)); do
        reply=$(request "$url" $((spent < MAX_MILLISECONDS ? MAX_MILLISECONDS - spent : 1)) | describe)
        read_reply "$reply"
        [[ $url != "$scheme"://* ]] || own_reply=$reply spent=$((spent + took)) last=${url%%\?*}
        is_own_url "$target" || break
        by='the web server or a plugin'
        [[ $from_php == false ]] || by=WordPress
        hops+=("$by sends ${url%%\?*} to ${target%%\?*}")
        # A site that redirects only to drop the query would do so for ever.
        if [[ $target == "${url%[?&]doing_wp_cron=*}" ]]; then url=$target; else url=$(uncached "$target"); fi
    done
    read_reply "$own_reply"
    ((redirects > MAX_REDIRECTS)) || return 0
    from_php=false loop=${hops[-1]}
    [[ ${hops[-2]} == "$loop" ]] || loop+=", and ${hops[-2]}"
}

read_reply() {
    IFS=$FIELD read -r status took bytes code complete from_php notice found sent target assets < <(echo "$1")
    target=${target%%#*}
}

# Usage: check_assets MOST
check_assets() {
    local - url status tried=0 began=$SECONDS
    set -f
    for url in $assets; do
        [[ $url != //* ]] || url=$scheme:$url
        [[ $url != /* ]] || url=$scheme://$domain$url
        if [[ $url != "$scheme"://* ]] || ! is_own_url "$url"; then continue; fi
        status=$(fetch "$url" 2000 --head --output /dev/null --write-out '%{http_code}') || true
        item assets path="/${url#*://*/}" status=$((10#$status))
        ((++tried < $1 && SECONDS - began < 30)) || break
    done
}
