#!/bin/bash
# Has the PHP that serves a site forget that site's compiled code, and no neighbour's. The command line has a cache of
# its own, so this must happen inside a worker.
# Usage: reset-opcache.sh DOMAIN
source ./opcache.sh
source ../php-fpm/test.sh

ask_worker() {
    [[ $SITE_POOL ]] && is_local_socket "${SOCKETS[0]}" || return
    install -d -m 755 /run/wpdoctor && printf '%s\n' "$FORGET" | install -m 644 /dev/stdin "/run/wpdoctor/$$.php" || return
    trap 'rm -f "/run/wpdoctor/$$.php"' EXIT
    timeout 20 "$ANY_PHP" -n -d display_errors=0 -r "$FASTCGI" -- "${SOCKETS[0]}" "/run/wpdoctor/$$.php" "$(site_folders)"
}

await_boot
open_vhost "$1"
if ask_worker; then
    fields way=worker
    exit
fi

# A pool that is confined to its own folders can't run the script, and Apache's module has no socket.
if await_rereading; then
    fields way=waited
else
    unit=${SITE_POOL%/*}
    if [[ $unit ]]; then load_fpm "$unit" && require_valid_config; else apache2ctl -t 2>/dev/null || die "Apache rejects its configuration"; fi
    systemctl reload -- "${unit:-apache2.service}"
    sleep 2
    fields way=reloaded
fi
