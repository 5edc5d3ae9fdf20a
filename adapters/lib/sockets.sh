# shellcheck shell=bash
# One spelling for each socket, so that a web server's and a pool's can be compared.

source ./base.sh
source ./paths.sh

need ss
need ip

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

# Every script about a site comes by here, so both lists are read by as few processes as can be.
LISTENERS=$({ ip -o address show && ss -Hlxtn; } | awk '
    $3 ~ /^inet6?$/ { sub(/\/.*/, "", $4); own = own $4 " " }
    $1 ~ /^u_/ && $5 ~ /^\// { sub(/^\/var\/run\//, "/run/", $5); open = open "\n" $5 }
    $1 == "tcp" { sub(/.*:/, "", $5); open = open "\n127.0.0.1:" $5 }
    END { print " " own open }')$'\n'
OWN_ADDRESSES=${LISTENERS%%$'\n'*} LISTENERS=$'\n'${LISTENERS#*$'\n'}
