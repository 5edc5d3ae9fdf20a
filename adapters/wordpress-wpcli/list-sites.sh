#!/bin/bash
# Describes each document root that runs PHP, with its WordPress if it has one. WordPress is not booted
# and, on a supported web server, no service is asked, so this works during an outage.
source ./sites.sh
source ../lib/panels.sh

aliases_of() {
    local - domain name seen=" $DOMAIN "
    set -f
    for domain in ${MEMBERS[$KEY]}; do
        recall_vhost "$domain"
        for name in $DOMAIN $NAMES; do
            [[ $seen == *" $name "* || ! $name =~ ^[a-z0-9][a-z0-9._-]*$ ]] || { seen+="$name " && echo "$name"; }
        done
    done
}

describe_site() {
    local socket open=false is_local=false generated=false installed=true supported=true aliases='' redis keys=''
    open_site "$1"
    for socket in "${SOCKETS[@]}"; do ! is_listening "$socket" || open=true; done
    ! is_local_socket "${SOCKETS[0]-}" || is_local=true
    [[ $SERVER != "$OTHER" ]] || supported=false
    ! is_generated "$FILE" || generated=true
    resolve "$FILE"
    FILE=$REAL
    [[ $CORE ]] || { is_hidden "$ROOT" && installed='' SETTING[source]=unreadable; } || installed=false
    [[ "${MEMBERS[$KEY]}$NAMES" == "$DOMAIN $DOMAIN" ]] || aliases=$(aliases_of | sort)
    redis=${SETTING[redis]-}
    [[ ${redis:-none} == none ]] || redis=$(server_named "$redis")
    [[ ${SETTING[redis_in_use]-} != true ]] ||
        keys=$redis/${SETTING[WP_REDIS_DATABASE]-}/${SETTING[WP_REDIS_PREFIX]:-${SETTING[redis_salt]-}}

    item sites key="$KEY" domain="$DOMAIN" aliases:list="$aliases" root="$ROOT" real_root="$REAL_ROOT" \
        owner="$OWNER" user="$SITE_USER" server="$SERVER" supported="$supported" front="$FRONT" handler="$HANDLER" \
        file="$FILE" generated="$generated" scheme="$SCHEME" address="$ADDRESS" port="$PORT" \
        upstreams:list="${SOCKETS[*]-}" upstream_open="$open" upstream_local="$is_local" \
        error_log="$ERROR_LOG" access_log="$ACCESS_LOG" \
        installed="$installed" layout="$LAYOUT" core="$CORE" config="$CONFIG" content="${SETTING[content]-}" \
        version="${SETTING[version]-}" settings="${SETTING[source]-missing}" multisite="${SETTING[multisite]-}" \
        db_name="${SETTING[DB_NAME]-}" table_prefix="${SETTING[prefix]-}" db_host="${SETTING[DB_HOST]-}" \
        db_port="${SETTING[db_port]-}" db_server="${SETTING[db_server]-}" db_local="${SETTING[db_local]-}" \
        redis_server="$redis" redis_database="${SETTING[WP_REDIS_DATABASE]-}" redis_prefix="${SETTING[WP_REDIS_PREFIX]-}" \
        redis_in_use="${SETTING[redis_in_use]-}" redis_keys="$keys"
}

fields wp_cli="$(truth has wp)"
load_listeners
load_sites
for_each describe_site "${KEYS[@]}"
for gap in "${GAPS[@]}"; do unread "$gap"; done
