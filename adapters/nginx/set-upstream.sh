#!/bin/bash
# Points a site at the socket that a pool declares.
# Usage: set-upstream.sh DOMAIN UNIT POOL
source ./passes.sh
source ../php-fpm/config.sh
source ../lib/sockets.sh

find_passes "$1"
find_pool "$2" "$3"
socket=$(canonical_socket "$LISTEN")
is_listening "$socket" || die "pool $3 does not listen on $socket"
[[ $socket != /* ]] || socket=unix:$socket

# Both go into a sed program, and the second into nginx's configuration unquoted.
[[ $UPSTREAMS$socket =~ ^[A-Za-z0-9_./:@-]+$ ]] || die "$UPSTREAMS or $socket holds characters that need an edit by hand"
program=
for line in "${PASS_LINES[@]}"; do
    program+="${line}s|${UPSTREAMS//./\\.}|$socket|;"
done
sed -i -e "$program" -- "$PASS_FILE"
fields file="$PASS_FILE"
