#!/bin/bash
# Replaces a site's tables with those of one of its backups, or of the dump that a change kept.
# Usage: load-dump.sh DOMAIN backup|snapshot NAME
source ./store.sh
source ../lib/snapshots.sh

open_domain "$1"
has_credentials || die "the database settings of $1 are ${SETTING[source]-missing}"
if [[ $2 == backup ]]; then
    open_backup "$1" "$3"
    load_tables "$BACKUP/database.sql.gz"
else
    load_tables "$SNAPSHOTS/$3/$1.sql.gz"
fi
