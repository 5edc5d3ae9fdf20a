#!/bin/bash
# Starts a site's web server, its PHP or its database, and no other container.
# Usage: start.sh WEB_CONTAINER DOMAIN CONTAINER
source ./site.sh
source ./for-nginx.sh

# The files of a stopped nginx may not be readable, so any that stands beside a PHP container may be started.
is_of_site() {
    require_container "$2"
    [[ $2 != "$WEB_BOX" ]] || { web_containers | grep -xF -- "$2" >/dev/null && return; }
    find_vhost "$1"
    [[ $2 == "$PHP_BOX" ]] || { open_vhost "$1" && [[ $2 == "$DB_BOX" ]]; }
}

is_of_site "$1" "$2" || die "$2 is no container of $1"
# podman has no daemon, so the container would keep this script's low priority.
nice -n "-$(nice)" docker start "$2" </dev/null &>/dev/null || die "$2 did not start: see docker logs $2"
fields started=true
