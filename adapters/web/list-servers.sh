#!/bin/bash
# Describes nginx and Apache, where they are installed.
source ./workers.sh

# Usage: describe SERVER UNIT BINARY MAIN_FILE
describe() {
    local version in_use socket
    load_unit "$2"
    version=$("$3" -v 2>&1 | sed -n 's|^[a-zS]* version: [^/]*/\([0-9.]*\).*|\1|p') || true
    in_use=$(records "upstream$FIELD$1" | sort -u | while read -r socket; do resolve_socket "$socket" && echo "$REAL"; done)
    find_worker "$1"
    # The default is no answer if the line that overrides it may not have been read.
    [[ $(records "worker$FIELD$1") || ! $(records unread) ]] || WORKER_USER=''
    item servers name="$1" unit="$2" version="$version" config="$4" user="$WORKER_USER" running="${UNIT[running]}" \
        changed_at="${UNIT[changed_at]}" upstreams:list="$in_use"
}

load_vhosts
fields nginx="$(truth test "${STATE[nginx]-}")" apache="$(truth test "${STATE[apache]-}")"
[[ ! ${STATE[nginx]-} ]] || describe nginx nginx.service nginx "$(nginx_main_file)"
[[ ! ${STATE[apache]-} ]] || describe apache "$APACHE.service" "$APACHE" "$APACHE_MAIN"
{
    records unread
    while read_vhost; do [[ ! $GAP ]] || echo "$GAP"; done < <(records vhost)
} | sed -n 1p | while IFS= read -r reason; do unread "$reason"; done
