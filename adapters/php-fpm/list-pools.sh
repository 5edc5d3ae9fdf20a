#!/bin/bash
# Lists every installed PHP-FPM, running or not, and the pools that its files declare.
source ./config.sh
source ../lib/sockets.sh

units=$(installed_units '*php*fpm*')
for unit in $units; do
    load_unit "$unit"
    # A removed package can leave a masked unit or a start-up script behind.
    [[ ${UNIT[ExecStart]-} =~ path=(/[^ ]*/s?bin/[^ /]*fpm[^ /]*)\  && -e ${BASH_REMATCH[1]} ]] || continue
    load_fpm "$unit"
    version=$("$FPM_BINARY" -n -v 2>/dev/null | sed -n 's/^PHP \([0-9]*\.[0-9]*\).*/\1/p') || true
    item masters unit="$unit" version="$version" binary="$FPM_BINARY" config="$FPM_CONFIG" \
        running="${UNIT[running]}" changed_at="${UNIT[changed_at]}"

    while read_pool; do
        socket=$(canonical_socket "$LISTEN")
        item pools unit="$unit" name="$POOL" file="$POOL_FILE" user="$POOL_USER" listen="$socket" \
            listening="$(truth is_listening "$socket")" manager="$MANAGER" max_children="$MAX_CHILDREN"
    done < <(fpm_records pool)
done
fields installed="$(truth test -n "$units")"
