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
# Usage: load_vhosts [--quick]
load_vhosts() {
    local name states=
    [[ ${STATE[*]-} ]] || load_servers "${1-}"
    for name in "${!STATE[@]}"; do states+=" $name=${STATE[$name]}"; done
    VHOSTS=$({
        [[ ! ${STATE[nginx]-} ]] || nginx_blocks || exit
        [[ ! ${STATE[apache]-} ]] || apache_blocks
    } | route_blocks "$states")
}

# Prints the records of one kind, without that first field.
records() {
    lines_of "$1" "$VHOSTS"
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
    load_vhosts --quick
    ! choose_vhost "$1" || return 0
    load_servers
    reason=$(records unread | sed -n 1p)
    [[ $reason || ! $OTHER ]] || reason=$(unsupported)
    die "${reason:-no virtual host runs PHP for $1}"
}

# The same, among those that are loaded. It gives false if none has the name.
choose_vhost() {
    local - IFS=$'\n' line names found=''
    set -f
    for line in $VHOSTS; do
        [[ $line == vhost"$FIELD"* ]] || continue
        line=${line#*"$FIELD"} names=${line#*"$FIELD"*"$FIELD"}
        [[ $line != "$1$FIELD"* && ($found || " ${names%%"$FIELD"*} " != *" $1 "*) ]] || found=$line
    done
    [[ $found ]] && read_vhost < <(printf '%s\n' "$found") || return 1
    [[ ! $GAP ]] || die "$GAP"
    # Where two servers write one error log, as under HestiaCP, all its lines may be the other's.
    [[ $ERROR_LOG != "$FRONT_ERROR_LOG" ]] || export MIXED_LOG=$ERROR_LOG
}
