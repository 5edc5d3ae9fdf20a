# shellcheck shell=bash
# What PHP and the web servers have logged about a site, wherever they log it, as the entries of errors.sh.

source ../wordpress-wpcli/runtime.sh
source ../lib/wordpress.sh
source ../web/log-lines.sh
source ../web/log-units.sh
source ../lib/logs.sh

# Exports ROOTS and NAMES, by which the site's entries are known in a shared log.
open_logs() {
    find_vhost "$1"
    load_runtimes
    find_php_user
    find_php
    locate_install "$ROOT" "$DOMAIN"
    export ROOTS=$ROOT$'\n'${REAL_ROOT%%/releases/*} NAMES="$DOMAIN $NAMES"
}

# Usage: site_entries SINCE UNTIL
site_entries() {
    local window=("$1" "$2")
    server_entries "$SERVER" "$ERROR_LOG"
    [[ ! $FRONT_ERROR_LOG ]] || server_entries "$FRONT" "$FRONT_ERROR_LOG"
    php_entries
}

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

# Where a server reports its own workers and limits.
main_log() {
    "$1_directives" | awk -F "$FIELD" '
    $3 == "{" { depth++ }
    $3 == "}" { depth-- }
    !depth && $4 ~ /^error_?log$/ { found = $5 }
    END { print found }'
}

server_entries() {
    local log
    entries_of "$1" "$2" "$(scope_of "$2")"
    log=$(main_log "$1")
    [[ $log == /* || $1 != nginx ]] || log=/var/log/nginx/error.log
    [[ $log == "$2" || $log != /* || ! -f $log ]] || entries_of "$1" "$log" server
}

php_entries() {
    local log passed=''
    log=$({
        [[ ! ${SITE_PHP-} ]] || cat "${SITE_PHP[2]}"/{php.ini,conf.d/*.ini} 2>/dev/null || true
        printf '%s' "${POOL_INI[${SITE_POOL:-none}]-}"
    } | sed -nE 's/^error_log *= *"?(\/[^";]*[^"; ]).*/\1/p' | tail -n 1)
    # The web server can pass PHP another, as CloudPanel's does.
    [[ ! $SITE_ENVIRONMENT =~ PHP_(ADMIN_)?VALUE=.*error_log\ *=\ *(/[A-Za-z0-9_./-]+) ]] || passed=${BASH_REMATCH[2]}
    [[ ! -f $log ]] || entries_of php "$log" "$([[ ${POOL_INI[${SITE_POOL:-none}]-} == *error_log=* ]] && echo own || echo shared)"
    # The site chooses what these are, so one that can't be read spoils no other.
    for log in "$passed" "$REAL_ROOT"/{wp-content/debug.log,app/debug.log,error_log,php_errorlog}; do
        [[ ! -f $log ]] || (entries_of php "$log" own) 2>/dev/null || log_gap "$log is a link, or can't be read"
    done
}
