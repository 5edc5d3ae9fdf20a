# shellcheck shell=bash
# A database and a user that exist for one trial. The name has no underscore, which a grant would take for a wildcard.

source ../mysql-mariadb/client.sh
source ../lib/snapshots.sh

# Usage: open_scratch DOMAIN ID
open_scratch() {
    require_connection
    SCRATCH=wpdoctor$(printf '%s' "$1 $2" | sha256sum | cut -c -16)
    # shellcheck disable=SC2034 # It is for the caller.
    PROOF=$SNAPSHOTS/$2/$1.proof
}

drop_scratch() {
    sql "SET sql_log_bin = 0; DROP USER IF EXISTS $SCRATCH@localhost; DROP DATABASE IF EXISTS $SCRATCH"
}
