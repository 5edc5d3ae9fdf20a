#!/bin/bash
# Loads a dump, whichever tool made it, into a scratch database, as a user who can reach nothing else. What came of it is
# kept for `read-proof.sh`.
# Usage: prove-dump.sh DOMAIN ID PATH
source ./dumps.sh
source ./scratch.sh
source ./unpack.sh

# Keeps the site's part of a dump of many databases, and leaves out what only an administrator may do.
own_statements() {
    SCHEMA=${SETTING[DB_NAME]} awk '
    /^USE `/ { other = index($0, "USE `" ENVIRON["SCHEMA"] "`") != 1 && many; next }
    /^-- Host: .*Database: *$/ { many = 1 }
    other || /^(\/\*![0-9]* *)?(CREATE|DROP|ALTER) DATABASE|^SET @@(GLOBAL|SESSION.SQL_LOG_BIN)|^CHANGE (MASTER|REPLICATION)|enable the sandbox mode/ { next }
    /^(\/\*!|CREATE)/ { gsub(/DEFINER=`[^`]*`@`[^`]*`/, "") }
    { print }'
}

open_tables "$1"
open_scratch "$1" "$2"
[[ -f $3 ]] || die "there is no file $3"
require_room "$(sql 'SELECT @@datadir')" $((TABLE_BYTES * 2))
trap drop_scratch EXIT
drop_scratch
password=Aa1-$(head -c 24 /dev/urandom | sha256sum | cut -c -32)
sql "SET sql_log_bin = 0; CREATE DATABASE $SCRATCH; CREATE USER $SCRATCH@localhost IDENTIFIED BY '$password';
    GRANT ALL ON $SCRATCH.* TO $SCRATCH@localhost"

error=''
said=$({ read_backup "$(stat -c %u -- "$3")" "$3" | setpriv --reuid=65534 --regid=65533 --clear-groups sh -c "$(unpacker_of "$3")" |
    own_statements | as_client nobody "$password" mariadb --socket="$(sql 'SELECT @@socket')" --user="$SCRATCH" \
    "${LOAD_OPTIONS[@]}" "$SCRATCH"; } 2>&1) ||
    error=$(echo "$said" | grep -oE '^ERROR [0-9]+ \(\w+\)( at line [0-9]+)?' || echo 'it is damaged or cut short')
loaded=$(sql "SHOW TABLES FROM $SCRATCH")
snapshot_folder "$2" >/dev/null
{
    fields error="$error" tables="$(echo "$loaded" | grep -c . || true)"
    fields missing:list="$(printf '%s\n' "${TABLES[@]}" | grep -vFx -e "$loaded" || true)"
    for table in options users posts; do
        fields "$table=$(sql "SELECT COUNT(*) FROM $SCRATCH.\`${SETTING[prefix]}$table\`" 2>/dev/null || echo 0)"
    done
} >"$PROOF"
