# shellcheck shell=bash
# One spelling for each socket, so that a web server's and a pool's can be compared.

source ./base.sh
source ./paths.sh

need ss
need ip

list_addresses() {
    local - word
    set -f
    for word in $1; do
        [[ ! $word =~ ^[0-9a-f]*[.:][0-9a-f.:]*(/[0-9]+)?$ ]] || OWN_ADDRESSES+="${word%/*} "
    done
}

OWN_ADDRESSES=' ' LISTENERS=''
list_addresses "$(ip -brief address show)"

is_own_address() {
    local address=${1//[][]/}
    [[ $address =~ ^(localhost|127(\.[0-9]+){3})$ || $OWN_ADDRESSES == *" $address "* ]]
}

# Prints a Unix socket as its real path, and a port of this host as 127.0.0.1:PORT.
canonical_socket() {
    local socket=${1#unix:}
    if [[ $socket == /* ]]; then
        readlink -m -- "$socket" || printf '%s\n' "$socket"
    elif [[ $socket =~ ^(\*:|0\.0\.0\.0:|\[::\]:)?[0-9]+$ ]] || is_own_address "${socket%:*}"; then
        echo "127.0.0.1:${socket##*:}"
    else
        printf '%s\n' "$socket"
    fi
}

# As canonical_socket, into REAL, and mostly without starting a process.
resolve_socket() {
    if [[ ${1#unix:} == /* ]]; then resolve "${1#unix:}"; else REAL=$(canonical_socket "$1"); fi
}

# Both of these take a canonical socket.
is_local_socket() {
    [[ $1 == /* || $1 == 127.0.0.1:* ]]
}

is_listening() {
    # A Unix socket stays in the kernel's list after its file is deleted.
    [[ $1 != /* || -S $1 || (-d ${1%/*} && ! -x ${1%/*}) ]] || return 1
    load_listeners
    [[ $LISTENERS == *$'\n'"$1"$'\n'* ]]
}

# Fills LISTENERS, once. A script that asks from many subshells calls this first.
load_listeners() {
    [[ $LISTENERS ]] || LISTENERS=$'\n'$(ss -Hlxtn | awk '
        $1 ~ /^u_/ && $5 ~ /^\// { sub(/^\/var\/run\//, "/run/", $5); print $5 }
        $1 == "tcp" { sub(/.*:/, "", $5); print "127.0.0.1:" $5 }')$'\n'
}
