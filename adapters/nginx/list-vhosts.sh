#!/bin/bash
# Lists nginx and its virtual hosts that run PHP.
source ./vhosts.sh
source ../lib/sockets.sh
source ../lib/systemd.sh
source ../lib/wordpress.sh

if ! has nginx; then
    fields installed=false
    exit
fi
load_unit nginx.service
load_vhosts

in_use=$(records pass | cut -d "$FIELD" -f 2 | sort -u | while read -r socket; do canonical_socket "$socket"; done)
version=$(nginx -v 2>&1 | sed -n 's|^nginx version: [^/]*/\([0-9.]*\).*|\1|p')
fields installed=true
item servers unit=nginx.service version="$version" config="$(nginx_main_file)" running="${UNIT[running]}" \
    changed_at="${UNIT[changed_at]}" upstreams:list="$in_use"

while read_vhost; do
    sockets=() open=false aliases=
    while read -r -d ' ' socket; do
        [[ $socket ]] || continue
        sockets+=("$(canonical_socket "$socket")")
        ! is_listening "${sockets[-1]}" || open=true
    done < <(printf '%s ' "$UPSTREAMS")
    while read -r -d ' ' name; do
        [[ $name == "$DOMAIN" || ! $name =~ ^[a-z0-9][a-z0-9._-]*$ ]] || aliases+=" $name"
    done < <(printf '%s ' "$NAMES")

    item vhosts domain="$DOMAIN" aliases:list="$aliases" root="$ROOT" file="$FILE" \
        owner="$(stat -Lc %U -- "$ROOT" 2>/dev/null)" \
        wordpress="$(truth core_folder "$ROOT")" hidden="$(truth is_hidden "$ROOT")" \
        scheme="$SCHEME" address="$ADDRESS" port="$PORT" \
        upstreams:list="${sockets[*]-}" upstream_open="$open" upstream_local="$(truth is_local_socket "${sockets[0]-}")" \
        error_log="$ERROR_LOG" access_log="$ACCESS_LOG"
done < <(records vhost)
