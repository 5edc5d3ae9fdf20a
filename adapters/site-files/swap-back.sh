#!/bin/bash
# Usage: swap-back.sh DOMAIN ID
source ./swap.sh
source ../lib/systemd.sh

await_boot
find_work "$2" "$1" || exit 0
# An earlier run that got as far as discarding the folder has removed the list first.
if as_owner test -e "$WORK/items"; then
    move_items back
elif [[ ! -e $RECORD.undone ]]; then
    die "the old files are gone from $WORK, so the new ones are still in place"
fi
touch -- "$RECORD.undone" || true
discard_work
