#!/bin/bash
# Sorts the requests that reach a site's pool into kinds. Sites that share the pool count too.
# Usage: sort-traffic.sh DOMAIN SINCE UNTIL
source ./access-log.sh

find_vhost "$1"

# Prints one domain for each other access log of the pool.
neighbours() (
    upstreams=$UPSTREAMS
    declare -A seen=(["$ACCESS_LOG"]=1 [off]=1 [/dev/null]=1)
    while read_vhost; do
        [[ $upstreams && $UPSTREAMS == "$upstreams" && $ACCESS_LOG && ! ${seen[$ACCESS_LOG]-} ]] || continue
        seen[$ACCESS_LOG]=1
        printf '%s\n' "$DOMAIN"
    done < <(records vhost)
)

# The neighbours share one limit. A log of theirs that can't be read whole is counted, and no more: it must
# not hide what this site's own log shows.
pool_requests() {
    local others=() logs=0
    requests_since "$@"
    mapfile -t others < <(neighbours)
    # shellcheck disable=SC2034 # The limits of logs.sh.
    LOG_BYTES=$((LOG_BYTES / (${#others[@]} ? ${#others[@]} : 1))) GZIP_BYTES=$LOG_BYTES
    exec {GAPS}>&1
    while read_vhost; do
        [[ " ${others[*]} " == *" $DOMAIN "* ]] || continue
        echo neighbour
        if ((++logs > 100 || SECONDS > 25)) || ! requests_since "$@" 2>/dev/null; then echo; fi
    done < <(records vhost)
}

pool_requests "$2" "$3" | run_awk '
function note(kind, name,    key) {
    key = kind SUBSEP name
    if (!(key in count)) {
        if (++groups > 20000) return
        first[key] = $1
    }
    last[key] = $1
    if (++count[key] > most[kind]) { most[kind] = count[key]; leader[kind] = name }
    if (!((key, $5) in came)) { came[key, $5]; clients[key]++ }
    if (!((key, $4, $8) in asked)) { asked[key, $4, $8]; urls[key]++ }
}

# A crawler goes by the word with which it announces itself, and any other program by its first.
function robot(agent) {
    if (match(tolower(agent), /[a-z0-9_.-]*(bot|crawl|spider|externalagent|externalhit|slurp|scrap|fetch)[a-z0-9_-]*/) ||
        (agent !~ /^(Mozilla|Opera|WordPress|WPDoctor|-$)/ && match(agent, /^[A-Za-z][A-Za-z0-9_.-]*/)))
        return substr(agent, RSTART, RLENGTH < 40 ? RLENGTH : 40)
    return ""
}

BEGIN { FS = ENVIRON["FIELD"] }

$0 == "neighbour" { log_number++; next }
NF != 8 || $1 !~ /^[0-9]+$/ { if (!spoilt[log_number]++) unread_logs++; next }
$2 != 404 && tolower($4) ~ /\.(css|js|map|png|jpe?g|gif|svg|ico|webp|avif|woff2?|ttf|mp4|pdf)$/ { next }
$6 == "WPDoctor" || $2 == 429 { next }

{ total++ }
$7 == "other" || log_number { note("neighbours", ""); next }
$2 == 404 { note("not-found", "") }
$3 == "POST" && match($4, /\/(wp-login|xmlrpc)\.php$/) { logins[substr($4, RSTART + 1)]++; note("login", "") }
$4 ~ /\/admin-ajax\.php$/ { note("ajax", "admin-ajax.php") }
$8 ~ /(^|&)wc-ajax=get_refreshed_fragments/ { note("ajax", "get_refreshed_fragments") }
$3 == "POST" && $4 "?" $8 ~ /wc-ajax=(checkout|ppc-)|\/wc\/store\/(v[0-9]+\/)?checkout|\/checkout\/?\?/ { note("checkout", "") }
(name = robot($6)) != "" { note("robot", name) }
# A full pool answers a scanner with 502, not 404, so its requests are also known by their paths.
$2 ~ /^(499|50[234])$/ && tolower($4) ~ /\/\.|\.(php[0-9]?|env|sql|bak|old|zip|gz|ya?ml|ini|aspx?|cgi)$/ &&
    $4 !~ /\/(index|wp-[a-z-]+|xmlrpc)\.php$|\/wp-admin\// { note("not-found", "") }
$3 == "GET" {
    for (i = split($8, pairs, "&"); i; i--) {
        sub(/(=|\[|%5[Bb]).*/, "", pairs[i])
        # A shop has a filter for each attribute, and a crawler goes through them all.
        sub(/^filter_.*/, "filter_*", pairs[i])
        if (pairs[i] !~ /^[A-Za-z_][A-Za-z_*-]*$/ || length(pairs[i]) > 30 || noted[pairs[i]] == NR) continue
        noted[pairs[i]] = NR
        if (pairs[i] !~ /^(utm_|[a-z]+clid$|query_type_|doing_wp_cron$|p$|page_id$|ver$|_$|wc-ajax$)/) note("parameter", pairs[i])
    }
}
# A private address is usually a proxy, with any number of visitors behind it.
$5 !~ /^(127\.|10\.|192\.168\.|172\.(1[6-9]|2[0-9]|3[01])\.|::1$|f[cd]|unix:|$)/ { note("client", $5) }

END {
    printf "{\"total\":%d}\n", total
    for (i = split("neighbours client checkout ajax parameter robot not-found login", kinds, " "); i; i--) {
        kind = kinds[i]
        key = kind SUBSEP (name = leader[kind])
        if (!most[kind]) continue
        if (kind == "login") name = logins["xmlrpc.php"] > logins["wp-login.php"] ? "xmlrpc.php" : "wp-login.php"
        printf "{\"kinds\":{\"kind\":\"%s\",\"name\":%s,\"count\":%d,\"clients\":%d,\"urls\":%d,\"first\":%s,\"at\":%s}}\n", \
            kind, json(kind == "client" ? "" : name), count[key], clients[key], urls[key], first[key], last[key]
    }
    if (unread_logs) printf "{\"unread\":\"%d access logs of other sites on the pool were not read whole\"}\n", unread_logs
}'
