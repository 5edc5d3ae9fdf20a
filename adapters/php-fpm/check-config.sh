#!/bin/bash
# Runs PHP-FPM's own test, and traces its first complaint to a file. Later ones only follow from it.
# Usage: check-config.sh UNIT
source ./config.sh
source ../lib/snapshots.sh

load_fpm "$1"

# Usage: report TEXT FILE [LINE [POOL]]
report() {
    local directive='' socket='' pools
    # Only the name is printed: the value may be a secret.
    [[ ! ${3-} ]] || directive=$(sed -nE "$3"'s/^[[:space:]]*([A-Za-z][]A-Za-z0-9_.[-]*)[[:space:]]*=.*/\1/p' -- "$2")
    [[ ! ${4-} ]] || socket=$LISTEN
    pools=$(fpm_records pool | cut -d "$FIELD" -f 2 | grep -cxF -- "$2") || true
    fields ok=false
    item errors text="${1:0:200}" file="$2" line="${3-}" directive="$directive" pool="${4-}" listen="$socket" \
        pools_in_file="$pools" generated="$(truth is_generated "$2")"
    exit
}

if output=$(test_fpm_config); then
    # Older versions pass the test with a user that is gone, and then fail to start.
    while read_pool; do
        if [[ $POOL_USER =~ ^[A-Za-z_] ]] && ! getent passwd -- "$POOL_USER" >/dev/null; then
            report "cannot get uid for user '$POOL_USER'" "$POOL_FILE" "" "$POOL"
        fi
    done < <(fpm_records pool)
    fields ok=true
    exit
fi

complaint=$(printf '%s\n' "$output" | sed -nE 's/^(\[[^]]*\] )?(ERROR|ALERT): //p' | sed -n 1p)
at_line='^\[(/[^]]+):([0-9]+)\] (.*)'
in_include='^Unable to include (/.+) from .* at line ([0-9]+)'
in_pool='^\[pool ([^]]+)\] (.*)'

if [[ $complaint =~ $at_line ]]; then
    report "${BASH_REMATCH[3]}" "${BASH_REMATCH[1]}" "${BASH_REMATCH[2]}"
elif [[ $complaint =~ $in_include ]]; then
    report "syntax error" "${BASH_REMATCH[1]}" "${BASH_REMATCH[2]}"
elif [[ $complaint =~ $in_pool ]] && text=${BASH_REMATCH[2]} && select_pool "${BASH_REMATCH[1]}"; then
    report "$text" "$POOL_FILE" "" "$POOL"
elif [[ $complaint == @(failed to open error_log|Unable to create the PID file)* || ! $complaint ]]; then
    # The test could not run, which says nothing about the configuration.
    die "${complaint:-$FPM_BINARY failed its test without a reason}"
else
    report "$complaint" "$FPM_CONFIG"
fi
