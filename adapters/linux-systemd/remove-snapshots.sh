#!/bin/bash
# Usage: remove-snapshots.sh ID...
source ../site-files/swap.sh

cd "$SNAPSHOTS" || exit
for id; do
    for record in "$id"/*.swap; do
        ! find_work "$id" "$(basename -- "$record" .swap)" || discard_work
    done
done
rm -rf --one-file-system -- "$@"
fields removed=$#
