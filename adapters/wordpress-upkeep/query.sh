# shellcheck shell=bash
# Reads a site's tables as the site does, without booting WordPress.

source ../wordpress-wpcli/sites.sh

# shellcheck disable=SC2034 # For the shapes of answers.
NAME='[A-Za-z0-9_.:/@-]{1,100}' NUMBER='[0-9]{1,15}'

# No count goes past SAMPLE rows, so a table of any size takes the same time.
QUERY_FUNCTIONS='
const SAMPLE = 100000;

function has_table($name) {
    return (bool) rows("SELECT 1 FROM information_schema.TABLES WHERE TABLE_SCHEMA = DATABASE() AND TABLE_NAME = \x27{$GLOBALS["given"]["prefix"]}$name\x27");
}

// Answers with values in a row. A name keeps only what is safe to show.
function tell($field, $values) {
    answer($field, implode(" ", array_map(function ($value) {
        return substr(preg_replace("~[^\\w.:/@-]~", "_", (string) $value), 0, 100) ?: 0;
    }, $values)));
}
'

# Usage: query_site DOMAIN PROGRAM
query_site() {
    open_domain "$1"
    has_credentials || die "the database settings of $1 are ${SETTING[source]-missing}"
    PATIENCE=12 QUERY_SECONDS=8 ask_database "$QUERY_FUNCTIONS$2" --sealed "$READER" ||
        die "the database of $1 could not be read${ANSWER[refused]+ (error ${ANSWER[refused]})}"
}

# Prints the answers to a field as items of a list, or as fields of the result if the list is `-`.
# Usage: report FIELD LIST NAME...
report() {
    local names=("${@:3}") values pairs i
    printf '%s\n' "${ANSWER[$1]-}" | while read -ra values; do
        ((${#values[@]} == ${#names[@]})) || continue
        for i in "${!names[@]}"; do pairs[i]=${names[i]}=${values[i]}; done
        if [[ $2 == - ]]; then fields "${pairs[@]}"; else item "$2" "${pairs[@]}"; fi
    done
}
