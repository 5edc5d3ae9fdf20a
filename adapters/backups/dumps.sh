# shellcheck shell=bash
# Dumps and loads a site's tables with the site's own credentials, so that neither can reach further than the site does.

source ../wordpress-upkeep/query.sh
source ../lib/owner.sh

shopt -s extglob

SHAPE+=([table]=$SQL_NAME [bytes]=$NUMBER [socket]='/[A-Za-z0-9_./-]{1,100}')

# Sets TABLES and TABLE_BYTES. Another site may have its tables in the same schema, under a longer prefix.
# Usage: open_tables DOMAIN
open_tables() {
    query_site "$1" '
    $all = rows("SELECT TABLE_NAME, DATA_LENGTH FROM information_schema.TABLES WHERE TABLE_SCHEMA = DATABASE() ORDER BY 1");
    $names = array_column($all, 0);
    $others = [];
    foreach (preg_filter("/usermeta$/", "", $names) as $prefix) {
        if (strlen($prefix) > strlen($given["prefix"]) && in_array("{$prefix}options", $names)) $others[] = preg_quote($prefix, "/");
    }
    $bytes = 0;
    foreach ($all as $row) {
        if (strpos($row[0], $given["prefix"]) !== 0 || ($others && preg_match("/^(" . implode("|", $others) . ")/", $row[0]))) continue;
        answer("table", $row[0]);
        $bytes += $row[1];
    }
    answer("bytes", $bytes);
    answer("socket", ini_get("mysqli.default_socket") ?: rows("SELECT @@socket")[0][0]);'
    [[ ${ANSWER[table]-} ]] || die "$1 has no tables"
    mapfile -t TABLES < <(printf '%s\n' "${ANSWER[table]}")
    TABLE_BYTES=${ANSWER[bytes]}
    # The client reads no option file, and may have been built for another socket than PHP's.
    [[ ${SETTING[db_address]} != localhost || ${SETTING[db_socket]} ]] || SETTING[db_socket]=${ANSWER[socket]-}
}

# shellcheck disable=SC2001 # Only a newer bash can put the match in a replacement.
unhex() {
    printf '%b' "$(printf '%s' "$1" | sed 's/../\\x&/g')"
}

# Runs a client with no rights on the host but a user's. Its group is nobody's, so that not even that user can read the
# password from its environment. Usage: as_client USER PASSWORD mariadb|mariadb-dump OPTION...
as_client() (
    local program
    program=$(command -v "$3" || command -v "${3/#mariadb?(-)/mysql}") || die "$3 is not installed"
    if ! find_user "$1" || ((USER_ID == 0)); then find_user nobody; fi
    export MYSQL_PWD=$2 HOME=/nonexistent
    exec setpriv --no-new-privs --reuid="$USER_ID" --regid=65533 --clear-groups \
        "$program" --no-defaults --default-character-set=utf8mb4 --max-allowed-packet=1G "${@:4}"
)

# Usage: as_site mariadb|mariadb-dump OPTION...
as_site() {
    local where=(--host="${SETTING[db_address]}")
    [[ ${SETTING[db_address]} == localhost ]] || where+=(--port="${SETTING[db_port]}")
    [[ ! ${SETTING[db_socket]} ]] || where+=(--socket="${SETTING[db_socket]}")
    as_client "$READER" "$(unhex "${SETTING[login]#*:}")" "$1" "${where[@]}" --user="$(unhex "${SETTING[login]%:*}")" "${@:2}"
}

# A backup must not be what fills the disk. Usage: require_room FOLDER BYTES
require_room() {
    local free
    free=$(free_bytes "$1")
    ((free > $2 + (64 << 20))) || die "$1 has $((free >> 20)) MiB free, and this may take $((($2 >> 20) + 64))"
}

# One transaction gives a consistent dump with no lock. Usage: dump_tables FILE
dump_tables() {
    local options=(--single-transaction --quick --no-tablespaces --skip-triggers --hex-blob)
    require_room "${1%/*}" $((TABLE_BYTES / 2))
    [[ $(as_site mariadb-dump --help) != *set-gtid-purged* ]] || options+=(--set-gtid-purged=OFF)
    if ! (umask 077 && as_site mariadb-dump "${options[@]}" -- "${SETTING[DB_NAME]}" "${TABLES[@]}" | gzip -1 >"$1.part") ||
        [[ $(gzip -dc "$1.part" | tail -n 1) != '-- Dump completed'* ]]; then
        rm -f -- "$1.part"
        die "the dump of ${SETTING[DB_NAME]} did not reach its end"
    fi
    sync -- "$1.part"
    mv -- "$1.part" "$1"
}

# In binary mode the client runs none of its own commands, such as the one that starts a shell.
LOAD_OPTIONS=(--binary-mode --local-infile=0 --batch)

# The server's words can quote a row, so only the number of its error is passed on. Usage: load_tables FILE
load_tables() {
    local said
    said=$(gzip -dc -- "$1" | sed '1{/enable the sandbox mode/d}' | as_site mariadb "${LOAD_OPTIONS[@]}" -- "${SETTING[DB_NAME]}" 2>&1) ||
        die "$1 was loaded only in part: $(echo "$said" | grep -oE '^ERROR [0-9]+ \(\w+\)( at line [0-9]+)?' || echo 'it could not be read')"
}
