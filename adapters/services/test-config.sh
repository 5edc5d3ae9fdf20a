#!/bin/bash
# Runs a database server's own test of its configuration. Its words are left out, since they can quote a secret.
# Usage: test-config.sh UNIT
source ../lib/systemd.sh

load_unit "$1"
fields unit="$1" masked="$(truth test "${UNIT[LoadState]}" = masked)"
if [[ $1 != m* ]]; then
    fields ok=true
elif has mariadbd; then
    # It makes its files as it starts, so it is given a folder that it can't write to.
    fields ok="$(truth setpriv --reuid=mysql --regid=mysql --clear-groups mariadbd --help --verbose --datadir=/)"
else
    fields ok="$(truth mysqld --validate-config)"
fi
