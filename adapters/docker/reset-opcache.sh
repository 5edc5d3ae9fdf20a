#!/bin/bash
# Has a worker in the container forget the site's compiled code.
# Usage: reset-opcache.sh PHP_CONTAINER SCHEME DOMAIN
source ../wordpress-changes/opcache.sh
source ./for-php.sh

ASK='script=$(mktemp -d /dev/shm/wpdoctor.XXXXXX)/forget.php || exit
cat >"$script" && php -n -d display_errors=0 -r "$1" -- "$2" "$script" "$3" && echo forgot
rm -r "${script%/*}"'

await_boot
open_vhost "$1"
if [[ $(printf '%s\n' "$FORGET" | as_user "$SITE_USER" 20 sh -c "$ASK" sh "$FASTCGI" "127.0.0.1:${LISTEN##*:}" "$(site_folders)") == forgot ]]; then
    fields way=worker
else
    await_rereading || die "no worker in $PHP_BOX could be made to forget the old code, and PHP would not notice the new"
    fields way=waited
fi
