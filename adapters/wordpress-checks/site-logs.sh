# shellcheck shell=bash
# What PHP and the web servers have logged about a site, wherever they log it, as the entries of errors.sh.

source ../wordpress-wpcli/runtime.sh
source ../lib/wordpress.sh
source ./log-entries.sh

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
