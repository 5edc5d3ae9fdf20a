#!/bin/bash
# Groups what nginx and PHP have logged about a site, in their containers' output and in files.
# Usage: read-errors.sh WEB_CONTAINER DOMAIN SINCE UNTIL
source ../wordpress-checks/log-entries.sh
source ../wordpress-checks/errors.sh
source ./for-nginx.sh
source ./pools.sh
source ./logs.sh

# PHP-FPM passes a worker's message on with a prefix that depends on its settings, and a stack trace line by line.
WORKER_OUTPUT='
function parse(line) {
    message = line
    if (sub(/^\[[^]]*\] WARNING: \[pool [^]]*\] child [0-9]+ said into std(err|out): "/, "", message)) sub(/"$/, "", message)
    starts = sub(/^(NOTICE: PHP message: |\[[0-9][0-9]-[A-Za-z]+-[0-9]+ [0-9:]+ [A-Za-z][^]]*\] )/, "", message)
    return starts || message ~ /^(Stack trace:|#[0-9]+ )/
}

function take(at) {
    if (starts) print whole(at), "php", "own", message
    else print "+", message
}'

LIST_FILES='foreach (array_unique([ini_get("error_log"), "$argv[1]/wp-content/debug.log", "$argv[1]/error_log"]) as $log) {
    if (!preg_match("~^/(dev|proc)/~", $log) && is_file($log)) echo "\nlog $log\n";
}'

php_files() {
    local logs log WEB_BOX=$PHP_BOX LOG_BOX=$PHP_BOX LOG_USER=$RUN_AS
    log=$(printf '%s\n' "$FPM_LINES" | sed -nE 's/.*\x1fphp_(admin_)?value\[error_log\] *= *//p' | tail -n 1)
    logs=$(beside_log php -d auto_prepend_file= ${log:+"-derror_log=$log"} -r "$LIST_FILES" -- "$ROOT" | head -c 2000) ||
        log_gap "PHP's own log files could not be looked for in $PHP_BOX"
    printf '%s\n' "$logs" | sed -n 's|^log /|/|p' | while read -r log; do
        (entries_of php "$log" own) 2>/dev/null || log_gap "$log can't be read in $PHP_BOX"
    done
}

site_entries() {
    local twice='^$'
    if is_up "$PHP_BOX"; then
        # What PHP-FPM writes to its output, it may tell nginx too.
        [[ ! $FPM_LINES =~ catch_workers_output\ *=\ *(yes|on|1) ]] || twice='^FastCGI sent in stderr: "PHP message: '
        read_log "$(fpm_records log)" "$PHP_BOX" "$WORKER_OUTPUT" "${window[@]}"
        php_files
    else
        log_gap "PHP's logs are not read while $PHP_BOX is not running"
    fi
    entries_of nginx "$ERROR_LOG" "$scope" | TWICE=$twice awk -F "$FIELD" '$1 != "+" { keep = $4 !~ ENVIRON["TWICE"] } keep'
}

find_vhost "$1"
window=("$2" "$3") scope=$(scope_of "$ERROR_LOG")
! is_up "$PHP_BOX" || open_container
export ROOTS=$ROOT NAMES="$DOMAIN $NAMES"
site_entries | group_errors
