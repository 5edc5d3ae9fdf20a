#!/bin/bash
# Lists the host's Redis servers. It never connects, so it needs no password.
source ../lib/sockets.sh
source ../lib/systemd.sh

# Prints the port and the socket that the unit's file and command line give. Nothing else of either is
# printed, since both can hold a password.
declared_sockets() {
    local file
    [[ ${UNIT[ExecStart]} =~ \ (/[^ ]+\.conf)\  ]] && file=${BASH_REMATCH[1]} && [[ -f $file && -r $file ]] || return 0
    { cat -- "$file" && echo && printf '%s\n' "${UNIT[ExecStart]// --/$'\n'}"; } | awk '
        BEGIN { port = 6379 }
        { gsub(/["\047\r]/, "") }
        $1 == "port" && $2 ~ /^[0-9]+$/ { port = $2 + 0 }
        $1 == "unixsocket" && $2 ~ /^\// { socket = $2 }
        END { if (port) print port; if (socket != "") print socket }'
}

# Only root sees which sockets a process holds, but its title shows the first to anyone.
open_sockets() {
    ((UNIT[MainPID] > 0)) || return 0
    ss -Hltxnp | awk -v holder="pid=${UNIT[MainPID]}," 'index($0, holder) { print $5 }'
    ps -o args= -p "${UNIT[MainPID]}" | awk '$2 ~ /:[0-9]+$/ || sub(/^unixsocket:/, "", $2) { print $2 }' || true
}

units=$(installed_units 'redis*' 'valkey*')
found=false
for unit in $units; do
    load_unit "$unit"
    [[ ${UNIT[ExecStart]-} =~ path=(/[^ ]*/(redis|valkey)-server)\  && $unit != *sentinel* ]] || continue
    found=true
    version=$("${BASH_REMATCH[1]}" --version | sed -n 's/.* v=\([0-9.]*\).*/\1/p') || true
    sockets=$(open_sockets)
    [[ $sockets && $EUID == 0 ]] || sockets+=$'\n'$(declared_sockets)
    sockets=$(set -f && for socket in $sockets; do canonical_socket "$socket"; done | sort -u)
    item servers unit="$unit" running="${UNIT[running]}" version="$version" sockets:list="$sockets"
done
fields installed="$found"
