#!/bin/bash
source ../../lib/sockets.sh
source ../pools.sh

# The host's own program looks at the container's sockets.
ss() {
    nsenter --net --target "${UNIT[MainPID]}" ss "$@"
}

require_container "$1"
[[ $(main_pid "$1") != 0 ]] || die "no PHP-FPM is seen to run in $1"
source ../../php-fpm/watch-pool.sh
