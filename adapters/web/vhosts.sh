# shellcheck shell=bash
# The virtual hosts that run PHP, whichever web server has them.

source ../nginx/blocks.sh
source ../apache/blocks.sh
source ./servers.sh
source ./routes.sh

# Reads the configuration once, into these records:
#   vhost    what read_vhost sets, for each domain that runs PHP
#   param    DOMAIN NAME VALUE                           a constant that PHP is given; it may be a secret
#   pass     DOMAIN UPSTREAM FILE LINE WRITTEN SERVER    each place that names a FastCGI server
#   upstream SERVER UPSTREAM                             the same, in blocks that no visitor reaches too
#   worker   SERVER USER GROUP
#   foreign  SERVER FILE USER                            a file that a user other than root can change or swap
#   unread   REASON
load_vhosts() {
    local name states=
    [[ ${STATE[*]-} ]] || load_servers
    for name in "${!STATE[@]}"; do states+=" $name=${STATE[$name]}"; done
    VHOSTS=$({
        [[ ! ${STATE[nginx]-} ]] || nginx_blocks || exit
        [[ ! ${STATE[apache]-} ]] || apache_blocks
    } | route_blocks "$states")
}

# Prints the records of one kind, without that first field.
records() {
    printf '%s\n' "$VHOSTS" | sed -n "s/^$1$FIELD//p"
}

# Reads the next `vhost` record from standard input.
#   FILE, SERVER, HANDLER, PHP_USER, UPSTREAMS, ERROR_LOG   of the block that hands over to PHP
#   FRONT, FRONT_ERROR_LOG      of the proxy before it, if there is one
#   SCHEME, ADDRESS, PORT       where a visitor enters
#   ACCESS_LOG, LOG_WRITER, FORMAT   the front's log if it has one, and SHARED if another domain writes there
#   LOG_NAME, FRONT_LOG_NAME    what each server calls the block in its logs
#   ERROR_FORMAT                Apache's ErrorLogFormat, or nothing for the default
#   GAP                         why a part of either block could not be read
# shellcheck disable=SC2034 # Each script uses a few of these.
read_vhost() {
    IFS=$FIELD read -r DOMAIN ROOT NAMES FILE SERVER FRONT SCHEME ADDRESS PORT HANDLER PHP_USER UPSTREAMS ERROR_LOG \
        FRONT_ERROR_LOG ACCESS_LOG LOG_WRITER FORMAT SHARED LOG_NAME FRONT_LOG_NAME ERROR_FORMAT GAP
}

# Sets the variables of read_vhost for any of a virtual host's names, and fails unless its blocks were read whole.
find_vhost() {
    local reason
    load_vhosts
    if read_vhost < <(records vhost | NAME=$1 awk -F "$FIELD" '
        $1 == ENVIRON["NAME"] || (found == "" && index(" " $3 " ", " " ENVIRON["NAME"] " ")) { found = $0 }
        END { if (found != "") print found }'); then
        [[ ! $GAP ]] || die "$GAP"
        # Where two servers write one error log, as under HestiaCP, all its lines may be the other's.
        [[ $ERROR_LOG != "$FRONT_ERROR_LOG" ]] || export MIXED_LOG=$ERROR_LOG
        return
    fi
    reason=$(records unread | sed -n 1p)
    [[ $reason || ! $OTHER ]] || reason=$(unsupported)
    die "${reason:-no virtual host runs PHP for $1}"
}
