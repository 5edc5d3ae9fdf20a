#!/bin/bash
# Usage: repair-table.sh SCHEMA TABLE ID
source ./client.sh
source ../lib/owner.sh
source ../lib/snapshots.sh

require_connection
data=$(sql 'SELECT @@datadir')
files=("$data/$1/$2".*)
compgen -G "$data/$1/$2.M[YA]D" >/dev/null || die "only a MyISAM or Aria table can be repaired in place"
copy=$(snapshot_folder "$3")/$1.$2
if [[ ! -d $copy ]]; then
    (($(free_bytes "$SNAPSHOTS") > 3 * $(du -cb -- "${files[@]}" | tail -n 1 | cut -f 1))) || die "there is no room for a copy of $2"
    mkdir -p -- "$copy.part"
    cp -p -- "${files[@]}" "$copy.part"
    sync --file-system -- "$copy.part"
    mv -T -- "$copy.part" "$copy"
fi
[[ $(sql "REPAIR TABLE \`$1\`.\`$2\`" | tail -n 1) == *status*OK ]] || die "the server could not repair $2; its files are copied to $copy"
fields saved="$copy"
