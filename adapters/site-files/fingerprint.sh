#!/bin/bash
# Prints a digest of the paths that a change swapped.
# Usage: fingerprint.sh DOMAIN ID
source ./swap.sh

find_work "$2" "$1" || die "the old files are no longer kept"
# shellcheck disable=SC2016
fields digest="$(as_owner sh -c '
    cut -d " " -f 2- "$1/items" | while read -r path; do
        find "$path" -type f -exec sha256sum -- {} + -o -printf "%y %p %l\n" 2>/dev/null
    done | sort | sha256sum | cut -c -64' sh "$WORK")"
