#!/bin/bash
# Keeps a table's definition, without its rows.
# Usage: save-definition.sh SCHEMA TABLE ID
source ./client.sh
source ../lib/snapshots.sh

require_connection
file=$(snapshot_folder "$3")/$1.$2.sql
sql "SHOW CREATE TABLE \`$1\`.\`$2\`" --raw | cut -f 2- >"$file"
sync -- "$file"
fields saved="$file"
