#!/bin/bash
# Lists the WordPress installs that no virtual host serves. Their code is never run.
source ../wordpress-wpcli/sites.sh
source ../docker/mounts.sh

describe_copy() {
    local redis
    locate_install "$1"
    [[ $CONFIG ]] || return 0
    read_settings "$(stat -c %u -- "$1")"
    redis=${SETTING[redis]-}
    [[ ${redis:-none} == none ]] || redis=$(server_named "$redis")
    item copies path="$1" settings="${SETTING[source]}" version="${SETTING[version]-}" \
        db_name="${SETTING[DB_NAME]-}" table_prefix="${SETTING[prefix]-}" db_server="${SETTING[db_server]-}" \
        db_local="${SETTING[db_local]-}" \
        redis_server="$redis" redis_database="${SETTING[WP_REDIS_DATABASE]-}"
}

load_sites
# With a virtual host unread, a live site could pass for a copy.
((${#GAPS[@]} == 0)) || { unread "${GAPS[0]}" && exit; }

declare -A served=()
for domain in "${!VHOST[@]}"; do
    recall_vhost "$domain"
    served[$REAL_ROOT]=true served[${CORE:-/}]=true
done

search_installs
[[ ! $SEARCH_GAP ]] || unread "$SEARCH_GAP"
! has docker || ((EUID != 0)) || load_containers || { unread "$NO_ENGINE" && exit; }
copies=()
for folder in "${INSTALLS[@]}"; do
    [[ ${served[$folder]-} ]] || is_release "$folder" || is_mounted_for_php "$folder" || copies+=("$folder")
done
((${#copies[@]} <= 200)) || unread "only 200 of ${#copies[@]} copies of WordPress are listed"
DOMAIN=''
for_each describe_copy "${copies[@]:0:200}"
