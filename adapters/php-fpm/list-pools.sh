#!/bin/bash
# Lists every installed PHP-FPM, running or not, and the pools that its files declare.
source ./config.sh
source ../lib/panels.sh
source ../lib/sockets.sh

describe_unit() {
    local version socket listening generated
    load_unit "$1"
    # A removed package can leave a masked unit or a start-up script behind.
    starts_fpm || [[ ${UNIT[running]} == true && ${UNIT[MainPID]} != 0 ]] || return 0
    read_fpm "$1"
    version=$("$FPM_BINARY" -n -v 2>/dev/null | sed -n 's/^PHP \([0-9]*\.[0-9]*\).*/\1/p') || true
    item masters unit="$1" version="$version" binary="$FPM_BINARY" config="$FPM_CONFIG" \
        running="${UNIT[running]}" changed_at="${UNIT[changed_at]}"

    while read_pool; do
        # PHP-FPM rejects a pool with no socket, and its test names it.
        [[ $LISTEN ]] || continue
        resolve_socket "$LISTEN"
        socket=$REAL listening=false generated=false
        ! is_listening "$socket" || listening=true
        ! is_generated "$POOL_FILE" || generated=true
        item pools unit="$1" name="$POOL" file="$POOL_FILE" generated="$generated" user="$POOL_USER" \
            listen="$socket" listening="$listening" manager="$MANAGER" max_children="$MAX_CHILDREN"
    done < <(fpm_records pool)
}

units=$(fpm_units)
for unit in $units; do
    { reason=$(describe_unit "$unit" 2>&1 >&3); } 3>&1 || unread "the pools of $unit: ${reason##*$'\n'}"
done
fields installed="$(truth test -n "$units")" panel="${PANEL:-none}"
