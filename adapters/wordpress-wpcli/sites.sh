# shellcheck shell=bash
# Groups virtual hosts into sites, by what they serve.

source ./site.sh
source ./unsupported.sh

# What is kept of a virtual host.
KEPT=(DOMAIN NAMES ROOT FILE SERVER FRONT SCHEME ADDRESS PORT HANDLER PHP_USER UPSTREAMS ERROR_LOG ACCESS_LOG
    REAL_ROOT CORE CONFIG LAYOUT KEY SITE_USER)

# KEYS lists the sites. MEMBERS holds the domains of each, and VHOST the record of each domain.
declare -a KEYS=() GAPS=()
declare -A MEMBERS=() VHOST=()

# shellcheck disable=SC2034 # keep_vhost takes the variables by name.
load_sites() {
    local kind folder url
    load_vhosts
    load_runtimes
    mapfile -t GAPS < <(records unread)
    while read_vhost; do keep_vhost; done < <(records vhost)
    [[ ! $OTHER ]] || while IFS=$FIELD read -r kind folder url FILE; do
        [[ $kind == site ]] || { GAPS+=("$folder") && continue; }
        DOMAIN=${url#*//} ROOT=$folder SERVER=$OTHER HANDLER=other SCHEME=${url%%:*} ADDRESS=127.0.0.1 PORT=80
        NAMES='' FRONT='' PHP_USER='' UPSTREAMS='' ERROR_LOG='' ACCESS_LOG=''
        [[ $SCHEME == http ]] || PORT=443
        [[ ${VHOST[$DOMAIN]-} ]] || keep_vhost
    done < <(infer_sites)
    group_vhosts
}

ORDER=()
keep_vhost() {
    local name record=
    locate_install "$ROOT" "$DOMAIN"
    find_php_user
    KEY=$REAL_ROOT
    if [[ $LAYOUT == debian ]]; then
        KEY=${CONFIG:-/etc/wordpress/config-$DOMAIN.php}
    elif [[ $ROOT != */releases/* && $KEY =~ ^(.*/releases/)[^/]+(.*)$ ]]; then
        KEY="${BASH_REMATCH[1]}*${BASH_REMATCH[2]}"
    fi
    for name in "${KEPT[@]}"; do record+="$name=${!name@Q} "; done
    VHOST[$DOMAIN]=$record
    ORDER+=("$DOMAIN")
}

recall_vhost() {
    eval "${VHOST[$1]}"
}

# An owner can point a link at a neighbour's folder. That must neither take the neighbour's identity nor
# join it, so virtual hosts that come through a link go last, and join only one with the same PHP user.
group_vhosts() {
    local domain direct=() owned=() foreign=()
    local -A user_of=()
    for domain in "${ORDER[@]}"; do
        recall_vhost "$domain"
        if [[ $ROOT == "$REAL_ROOT" ]]; then direct+=("$domain")
        elif [[ $(stat -c %U -- "$REAL_ROOT" 2>/dev/null) == "$SITE_USER" ]]; then owned+=("$domain")
        else foreign+=("$domain"); fi
    done
    for domain in "${direct[@]}" "${owned[@]}" "${foreign[@]}"; do
        recall_vhost "$domain"
        [[ $ROOT == "$REAL_ROOT" || ${user_of[$KEY]-$SITE_USER} == "$SITE_USER" ]] || KEY=$ROOT
        [[ ${MEMBERS[$KEY]-} ]] || { KEYS+=("$KEY") && user_of[$KEY]=$SITE_USER; }
        MEMBERS[$KEY]+="$domain "
    done
}

# Sets MEMBER to the domain of a site's virtual host that has a name. Usage: find_member KEY NAME
find_member() {
    local "${KEPT[@]}"
    for MEMBER in ${MEMBERS[$1]}; do
        recall_vhost "$MEMBER"
        [[ " $DOMAIN $NAMES " != *" $2 "* ]] || return 0
    done
    return 1
}

# Sets the variables of a site's virtual host, its PHP, OWNER, READER and SETTING. Of several names the site
# goes by the one in its settings, or else by the shortest that a virtual host puts first.
# Usage: open_site KEY [NAME]
open_site() {
    local domain chosen=
    for domain in ${MEMBERS[$1]}; do
        [[ $chosen && ${#chosen} -le ${#domain} ]] || chosen=$domain
    done
    [[ ! ${2-} ]] || { find_member "$1" "$2" && chosen=$MEMBER; }
    recall_vhost "$chosen"
    KEY=$1 DOMAIN=${2-$DOMAIN}
    read_install
    domain=${SETTING[home]-}
    [[ ${2-} || ${domain:-$DOMAIN} == "$DOMAIN" ]] || ! find_member "$1" "$domain" || open_site "$1" "$domain"
}

# As open_vhost, but on an unsupported web server too.
open_domain() {
    local key
    load_vhosts --quick
    if [[ ! $OTHER ]] && choose_vhost "$1"; then
        open_chosen_vhost "$1"
        return
    fi
    load_servers
    if [[ ! $OTHER ]]; then
        open_vhost "$1"
        return
    fi
    load_sites
    for key in "${KEYS[@]}"; do
        find_member "$key" "$1" || continue
        open_site "$key" "$1"
        return
    done
    die "${GAPS[0]:-no virtual host runs PHP for $1}"
}
