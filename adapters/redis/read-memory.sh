#!/bin/bash
# Reads how much memory a Redis server holds, and how many of its keys expire.
# Usage: read-memory.sh SOCKET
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
    info=$(REDISCLI_AUTH=$(sed -nE 's/^requirepass +"?([^" ]*).*/\1/p' "${file:-/dev/null}") timeout 3 "$client" "${where[@]}" info 2>/dev/null)
fi
[[ $info == *used_memory:* ]] || die "Redis at $1 wants a password, which its configuration does not give"
printf '%s\n' "$info" | awk -F '[:=,\r]' '
$1 == "used_memory" { used = $2 }
$1 == "maxmemory" { limit = $2 }
$1 ~ /^db[0-9]+$/ { keys += $3; expiring += $5 }
END { printf "{\"used\":%s,\"limit\":%s,\"keys\":%.0f,\"expiring\":%.0f}\n", used, limit, keys, expiring }'
