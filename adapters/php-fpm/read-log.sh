#!/bin/bash
# Counts what PHP-FPM has logged about one pool's workers.
# Usage: read-log.sh UNIT POOL SINCE
source ./config.sh
source ../lib/logs.sh

load_fpm "$1"
log=$(fpm_records log)

# Both print each message after its time in seconds.
from_file() {
    recent_lines "$log" "$1" | run_awk '
    /^\[[0-9]+-[A-Za-z]+-[0-9]+ [0-9:.]+\] / {
        at = epoch(substr($1, 9, 4), month_number(substr($1, 5, 3)), substr($1, 2, 2), $2, ENVIRON["ZONE"])
        print whole(at), substr($0, index($0, "] ") + 2)
    }'
}

from_journal() {
    ((EUID == 0)) || die "user $(id -un) has no permission to read the journal of $1"
    journalctl --quiet --no-pager --unit="$1" --since="@$2" --lines=50000 --output=short-unix |
        sed -nE 's/^([0-9]+)[^ ]* [^ ]+ [^ ]+ \[([A-Z]+)\] /\1 \2: /p'
}

if [[ $log == syslog ]]; then
    from_journal "$1" "$3"
else
    [[ $log == /* ]] || die "$FPM_CONFIG gives no full path for error_log"
    require_log "$log"
    from_file "$3"
fi | POOL=$2 SINCE=$3 run_awk '
function note(kind) {
    if (!count[kind]++) first[kind] = $1
    last[kind] = $1
}

function show(kind) {
    if (count[kind]) printf "{\"%s\":{\"count\":%d,\"first\":%s,\"at\":%s}}\n", kind, count[kind], first[kind], last[kind]
}

BEGIN { prefix = "WARNING: [pool " ENVIRON["POOL"] "] " }

$1 >= ENVIRON["SINCE"] + 0 && index($0, prefix) == length($1) + 2 {
    message = substr($0, length($1) + 2 + length(prefix))
    if (message ~ /^server reached (pm\.)?max_children /) note("limit_hits")
    if (message ~ /^child [0-9]+ exited on signal [0-9]+ \(SIG(SEGV|BUS|ABRT|ILL|KILL)/) note("crashes")
}

END { show("limit_hits"); show("crashes") }'
fields log="$log"
