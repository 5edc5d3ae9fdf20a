#!/bin/bash
# Describes each document root that a container's nginx hands to a container's PHP-FPM, with both containers.
source ../wordpress-wpcli/database.sh
source ./site.sh
source ./vhosts.sh
source ./times.sh

SHAPE+=([stated]='[a-z0-9][a-z0-9._-]{0,200}')

# It works while the container is stopped. Usage: has_wordpress FOLDER
has_wordpress() {
    [[ $(docker cp "$PHP_BOX:$1/wp-load.php" - 2>/dev/null | head -c 512 | tr -cd 0-9) ]]
}

# Prints a field of each virtual host that has the upstream of the one that was read.
of_same_php() (
    upstreams=$UPSTREAMS
    while read_vhost; do [[ $UPSTREAMS != "$upstreams" ]] || echo "${!1}"; done < <(records vhost)
)

# A container's nginx often takes any name, and then only WordPress knows the site's. Sets DOMAIN, or else UNNAMED.
name_site() {
    UNNAMED=false
    [[ $DOMAIN == "$NAMELESS" ]] || return 0
    ANSWER=()
    [[ ${SETTING[home]-} ]] || ask_database 'answer("stated", strtolower(parse_url(option("home"), PHP_URL_HOST)));' "$SITE_USER" || true
    DOMAIN=${SETTING[home]:-${ANSWER[stated]-}} DOMAIN=${DOMAIN%%$'\n'*}
    [[ $DOMAIN ]] || DOMAIN=${ABOUT[$WEB_BOX,project]}.$NAMELESS UNNAMED=true
}

# Usage: describe_server [UPSTREAM]
describe_server() {
    item servers container="$WEB_BOX" config="$(nginx_main_file)" running="$(truth is_up "$WEB_BOX")" \
        changed_at="$(changed_at "$WEB_BOX")" upstreams:list="${1-}"
}

describe_site() {
    local redis keys='' upstream aliases {CORE,CONFIG,LAYOUT,OWNER,SITE_USER,DB_BOX,PHP_VERSION,POOL,POOL_FILE,MANAGER,MAX_CHILDREN}=''
    choose_vhost "$1"
    follow_vhost
    # Every other tool takes the container's working folder for the site.
    if [[ $ROOT == "$(site_folder "$PHP_BOX")"/* || $(of_same_php ROOT | sort -u | wc -l) != 1 ]] || ! has_wordpress "$(site_folder "$PHP_BOX")"; then
        ! has_wordpress "$ROOT" || die "the WordPress in $ROOT is not the one site of $PHP_BOX, in its working folder"
        [[ $ROOT == "$(site_folder "$PHP_BOX")" ]] || return 0
        REAL_ROOT=$ROOT
    elif is_up "$PHP_BOX"; then
        open_vhost "$DOMAIN"
    else
        ROOT=$(site_folder "$PHP_BOX") REAL_ROOT=$ROOT CORE=$ROOT SETTING=([source]=unreadable)
    fi
    name_site
    aliases=$({ of_same_php DOMAIN && of_same_php NAMES; } | tr ' ' '\n' | grep -xE '[a-z0-9][a-z0-9._-]*' |
        grep -vxF -e "$DOMAIN" -e "$NAMELESS" | sort -u) || true
    upstream=$PHP_BOX:$PHP_PORT redis=${SETTING[redis]-}
    # Each project has its own meaning for a name.
    [[ ${redis:-none} == none ]] || redis=${ABOUT[$WEB_BOX,project]}/$redis
    [[ ${SETTING[redis_in_use]-} != true ]] ||
        keys=$redis/${SETTING[WP_REDIS_DATABASE]-}/${SETTING[WP_REDIS_PREFIX]:-${SETTING[redis_salt]-}}

    item sites key="/containers/$PHP_BOX" domain="$DOMAIN" unnamed="$UNNAMED" aliases:list="$aliases" root="$ROOT" real_root="$REAL_ROOT" \
        container="$PHP_BOX" owner="$OWNER" user="$SITE_USER" server="$WEB_BOX" supported=true handler=fpm \
        file="$FILE" generated=false scheme="$SCHEME" address="$ADDRESS" port="$PORT" \
        upstreams:list="$upstream" upstream_open="$(truth is_up "$PHP_BOX")" upstream_local=false \
        error_log="$ERROR_LOG" access_log="$ACCESS_LOG" \
        installed="$(truth test "$CORE")" layout="$LAYOUT" core="$CORE" config="$CONFIG" content="${SETTING[content]-}" \
        version="${SETTING[version]-}" settings="${SETTING[source]-missing}" multisite="${SETTING[multisite]-}" \
        db_name="${SETTING[DB_NAME]-}" table_prefix="${SETTING[prefix]-}" db_host="${SETTING[DB_HOST]-}" \
        db_port="${SETTING[db_port]-}" db_server="${SETTING[db_server]-}" db_local=false db_container="$DB_BOX" \
        db_stopped="${SETTING[db_stopped]-false}" \
        redis_server="$redis" redis_database="${SETTING[WP_REDIS_DATABASE]-}" redis_prefix="${SETTING[WP_REDIS_PREFIX]-}" \
        redis_in_use="${SETTING[redis_in_use]-}" redis_keys="$keys"
    [[ $CORE ]] || return 0
    describe_server "$upstream"
    item pools container="$PHP_BOX" running="$(truth is_up "$PHP_BOX")" changed_at="$(changed_at "$PHP_BOX")" version="$PHP_VERSION" \
        name="$POOL" file="$POOL_FILE" user="$SITE_USER" listen="$upstream" manager="$MANAGER" max_children="$MAX_CHILDREN"
}

# One site that can't be read must not hide the others, or its own reason.
try_site() {
    local reason
    { reason=$(describe_site "$1" 2>&1 >&3); } 3>&1 || unread "${reason##*$'\n'}"
}

load_containers || { unread "$NO_ENGINE" && exit; }
for WEB_BOX in $(web_containers); do
    load_vhosts
    records unread | while IFS= read -r gap; do unread "$gap"; done
    [[ $(records vhost) || ! $(records upstream) ]] || unread "$WEB_BOX hands PHP on, but not from a port that it publishes"
    # Of the virtual hosts that have one upstream, the one with the shortest name stands for the site.
    mapfile -t domains < <(while read_vhost; do echo "$([[ $DOMAIN == "$NAMELESS" ]] && echo 999 || echo "${#DOMAIN}") $DOMAIN $UPSTREAMS"; done < <(
        records vhost) | sort -n | awk '!seen[$3]++ { print $2 }')
    for_each try_site "${domains[@]}"
    # A site that was found earlier must learn that its nginx has stopped, even if the files can't be read now.
    [[ ! $(records unread) ]] || describe_server
done
