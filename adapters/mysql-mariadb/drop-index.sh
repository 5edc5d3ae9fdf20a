#!/bin/bash
# Drops a stock index, if it is there and the table's saved definition did not have it.
# Usage: drop-index.sh SCHEMA PREFIX TABLE INDEX ID
source ./stock-indexes.sh
source ../lib/snapshots.sh

find_stock_index "$2" "$3" "$4"
saved=$SNAPSHOTS/$5/$1.$3.sql
[[ -s $saved ]] || die "there is no snapshot $saved"

require_connection
columns=$(index_columns "$1" "$3" "$4")
if [[ $columns ]] && ! grep -qF "KEY \`$4\` " -- "$saved"; then
    alter_online "$1" "$3" "DROP INDEX \`$4\`"
    fields dropped=true
else
    fields dropped=false
fi
