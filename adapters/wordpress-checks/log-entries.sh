# shellcheck shell=bash disable=SC2153,SC2154 # The site and the window are the caller's.
# One log of a web server's or of PHP's, as the entries of errors.sh.

source ../web/log-lines.sh
source ../web/log-units.sh
source ../lib/logs.sh

# Prints `shared` if a site with another root writes to a log too.
scope_of() (
    root=$ROOT
    while read_vhost; do
        [[ $ROOT == "$root" || ($ERROR_LOG != "$1" && $FRONT_ERROR_LOG != "$1") ]] || { echo shared && exit; }
    done < <(records vhost)
    echo own
)

# Usage: entries_of nginx|apache|php LOG SCOPE
entries_of() {
    local reader='function take(at) { print whole(at), "php", ENVIRON["SCOPE"], message; wanted_lines = 30 }'$PHP_LINE prefix=''
    case $1 in
    nginx)
        reader=$NGINX_LINE'function take(at) {
            if (level !~ /^(warn|notice|info|debug)$/ || message ~ /^[0-9]+ worker_connections/)
                print whole(at), "nginx", ENVIRON["SCOPE"], message
            if (message ~ /^FastCGI sent in stderr/) wanted_lines = 30
        }'
        ;;
    apache)
        prefix=$(error_prefix "${ERROR_FORMAT:-$DEFAULT_ERROR_FORMAT}")
        reader=$APACHE_LINE'function take(at) {
            if (head ~ /:(notice|info|debug|trace[0-9]|warn)\]/ && message !~ /^(AH0005[12]:|PHP |WordPress )/) return
            if (match(head, /[^A-Za-z0-9_.]\([0-9]+\)/)) message = substr(head, RSTART + 1, RLENGTH - 1) " " message
            print whole(at), "apache", ENVIRON["SCOPE"], message
        }'
        ;;
    esac
    PREFIX=$prefix SCOPE=$3 read_log "$2" "$(web_unit "${1/php/$SERVER}")" "$reader" "${window[@]}"
}

# WordPress sets PHP's zone to UTC, so only an error from before it starts is in another.
PHP_LINE='
function parse(line) {
    if (!match(line, /^\[[0-9][0-9]-[A-Za-z]+-[0-9]+ [0-9:]+ UTC\] /)) return 0
    message = substr(line, RLENGTH + 1)
    stamp = epoch(substr(line, 9, 4), month_number(substr(line, 5, 3)), substr(line, 2, 2), substr(line, 14, 8), "+0000")
    return 1
}'
