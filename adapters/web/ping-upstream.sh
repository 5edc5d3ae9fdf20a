#!/bin/bash
# Connects to a site's upstream with the rights of its web server's workers, and sends FastCGI's GET_VALUES.
# A worker answers that by itself, so no code of the site runs.
# Usage: ping-upstream.sh DOMAIN
source ./workers.sh

need curl
find_vhost "$1"

as_worker=()
if ((EUID == 0)); then
    find_worker "$SERVER"
    as_worker=(setpriv --reuid="$WORKER_USER" --regid="${WORKER_GROUP:-$(id -g -- "$WORKER_USER")}" --init-groups)
fi

# Prints the first two bytes of the answer, or else ff and curl's status. curl's telnet passes bytes through as
# they are, and would hold the worker until its time is up.
ask() {
    od -An -tx1 -N2 < <(
        printf '\1\11\0\0\0\0\0\0' | "${as_worker[@]}" curl --disable --silent --no-buffer --noproxy '*' --max-time 3 "$@" ||
            printf '\377%b' "\\0$(printf %o $?)"
    )
    pkill --parent $! || true
} 2>/dev/null

# Usage: outcome CANONICAL_SOCKET UPSTREAM
outcome() {
    local answer
    if [[ $1 != /* ]]; then
        answer=$(ask "telnet://$2")
    elif [[ ! -e $1 ]] && ! is_hidden "$1"; then
        echo missing && return
    elif ! "${as_worker[@]}" test -w "$1"; then
        ((EUID == 0)) || die "user $(id -un) has no permission to connect to $1"
        echo denied && return
    else
        answer=$(ask --unix-socket "$1" telnet://localhost)
    fi

    if [[ $answer == " 01 0a" ]]; then
        echo answered
    elif [[ $answer == " ff 0"[17] ]] && ! is_listening "$1"; then
        echo refused
    elif [[ $answer == " ff 01" ]]; then
        die "curl was built without telnet, which it takes to talk to $1"
    else
        echo silent
    fi
}

answered=false
while [[ $answered == false ]] && read -r -d ' ' upstream; do
    socket=$(canonical_socket "$upstream")
    is_local_socket "$socket" || continue
    reason=$(outcome "$socket" "$upstream")
    if [[ $reason == answered ]]; then answered=true; else item failures reason="$reason" socket="$socket"; fi
done < <(printf '%s' "${UPSTREAMS:+$UPSTREAMS }")
fields answered="$answered"
