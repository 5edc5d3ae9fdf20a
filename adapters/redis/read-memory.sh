#!/bin/bash
# Reads how much memory a Redis server holds, and how many of its keys expire.
# Usage: read-memory.sh SOCKET
source ./client.sh

printf '%s\n' "$info" | awk -F '[:=,\r]' '
$1 == "used_memory" { used = $2 }
$1 == "maxmemory" { limit = $2 }
$1 == "maxmemory_policy" { policy = $2 }
$1 ~ /^db[0-9]+$/ { keys += $3; expiring += $5 }
END { printf "{\"used\":%s,\"limit\":%s,\"policy\":\"%s\",\"keys\":%.0f,\"expiring\":%.0f}\n", used, limit, policy, keys, expiring }'
