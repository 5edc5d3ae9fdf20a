# shellcheck shell=bash
# Writes to a site's tables as the site does, without booting WordPress.

source ../wordpress-upkeep/query.sh

SHAPE+=([rows]=$NUMBER)

# One large statement would hold its locks, and a replica, for as long as it runs.
WRITE_FUNCTIONS='
function change($statement) {
    global $given, $link;
    $link = $link ?: connect($given);
    if (!$link->query(strtr($statement, ["{" => "`$given[prefix]", "}" => "`"]))) { answer("refused", $link->errno); exit; }
    return $link->affected_rows;
}

function in_batches($statement) {
    for ($all = 0; $some = change("$statement LIMIT 5000"); usleep(20000)) $all += $some;
    return $all;
}
'

# Usage: write_site DOMAIN PROGRAM
write_site() {
    open_domain "$1"
    has_credentials || die "the database settings of $1 are ${SETTING[source]-missing}"
    PATIENCE=1500 QUERY_SECONDS=600 ask_database "$QUERY_FUNCTIONS$WRITE_FUNCTIONS$2" --sealed "$READER" ||
        die "the database of $1 refused the change${ANSWER[refused]+ (error ${ANSWER[refused]})}"
    fields rows="${ANSWER[rows]-}"
}
