#!/bin/bash
# Lists the host's Redis servers. It never connects, so it needs no password.
source ../lib/systemd.sh

units=$(installed_units redis.service redis-server.service valkey.service valkey-server.service)
fields installed="$(truth test -n "$units")"
for unit in $units; do
    load_unit "$unit"
    version='' listen=''
    if [[ ${UNIT[ExecStart]-} =~ path=(/[^ ]*-server)\  ]]; then
        version=$("${BASH_REMATCH[1]}" --version | sed -n 's/.* v=\([0-9.]*\).*/\1/p') || true
    fi
    # A running server puts its address in its process's title.
    if ((UNIT[MainPID] > 0)); then
        listen=$(ps -o args= -p "${UNIT[MainPID]}" | awk '$2 ~ /:[0-9]+$|^unixsocket:/ { print $2 }') || true
    fi
    item servers unit="$unit" running="${UNIT[running]}" version="$version" listen="$listen"
done
