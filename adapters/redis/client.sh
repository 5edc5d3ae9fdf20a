# shellcheck shell=bash
# Talks to the Redis server on the socket that is the script's first argument.

source ../lib/base.sh
source ../lib/sockets.sh

is_local_socket "$1" || die "$1 is not on this host"
client=$(command -v redis-cli || command -v valkey-cli) || die "redis-cli is not installed"
where=(-s "$1")
[[ $1 == /* ]] || where=(-h "${1%:*}" -p "${1##*:}")

# A password goes only to the server whose own file has it.
info=$(timeout 3 "$client" "${where[@]}" info) || die "Redis does not answer at $1"
if [[ $info == *NOAUTH* ]]; then
    file=$(grep -slE "^(port ${1##*:}|unixsocket $1)\$" /etc/{redis,valkey}/*.conf | sed 1q) || true
    REDISCLI_AUTH=$(sed -nE 's/^requirepass +"?([^" ]*).*/\1/p' "${file:-/dev/null}")
    export REDISCLI_AUTH
    info=$(timeout 3 "$client" "${where[@]}" info 2>/dev/null)
fi
[[ $info == *used_memory:* ]] || die "Redis at $1 wants a password, which its configuration does not give"
