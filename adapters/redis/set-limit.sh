#!/bin/bash
# Usage: set-limit.sh SOCKET BYTES POLICY
source ./client.sh

for words in "set maxmemory-policy $3" "set maxmemory $2" rewrite; do
    # shellcheck disable=SC2086 # They are words.
    [[ $("$client" "${where[@]}" config $words) == OK ]] || die "Redis refuses to $words"
done
