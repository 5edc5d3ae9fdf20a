# shellcheck shell=bash
# One spelling for each socket, so that a web server's and a pool's can be compared.

source ./base.sh
source ./paths.sh

need ss
need ip
OWN_ADDRESSES=" $(ip -o address show | awk '{ sub(/\/.*/, "", $4); printf "%s ", $4 }')"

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
    [[ $LISTENERS == *$'\n'"$1"$'\n'* ]]
}

LISTENERS=$'\n'$(
    ss -Hlxn | awk '$5 ~ /^\// { sub(/^\/var\/run\//, "/run/", $5); print $5 }'
    ss -Hltn | awk '{ sub(/.*:/, "", $4); print "127.0.0.1:" $4 }'
)$'\n'
