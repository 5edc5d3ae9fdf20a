#!/bin/bash
# Asks for wp-cron.php as the site itself would. A POST with a body ends that script before it loads WordPress, so no
# event runs. The request goes only to this host, wherever the site's name leads.
# Usage: call-cron.sh SCHEME ADDRESS PORT DOMAIN
source ../lib/base.sh
source ../lib/sockets.sh

need curl
is_own_address "$2" || die "$2 is not an address of this host"
address=$(timeout 3 getent ahostsv4 -- "$4" | sed -n '1s/ .*//p') || true
fields resolves="$(truth test "$address")"
[[ $address ]] && is_own_address "$address" || address=$2
status=$(curl --disable --silent --noproxy '*' --insecure --connect-to "::$address:$3" --max-time 5 --data wpdoctor=1 \
    --user-agent "WordPress; $1://$4" --output /dev/null --write-out '%{http_code}' "$1://$4/wp-cron.php") || true
fields status=$((10#$status))
