#!/bin/bash
# Counts a site's logged errors that match a pattern. It prints none of their text, which may hold anything.
# Usage: count-matches.sh DOMAIN SINCE UNTIL PATTERN
source ../wordpress-checks/site-logs.sh

open_logs "$1"
site_entries "$2" "$3" | PATTERN=$4 run_awk '
function is_own(text) {
    if (index(text, roots[1] "/") || index(text, roots[2] "/")) return 1
    return match(text, /, server: [^,]+/) && index(" " ENVIRON["NAMES"] " ", " " tolower(substr(text, RSTART + 10, RLENGTH - 10)) " ")
}

BEGIN {
    FS = ENVIRON["FIELD"]
    split(ENVIRON["ROOTS"], roots, "\n")
    # A pattern that is none must fail on an empty log too.
    if ("" ~ ENVIRON["PATTERN"]) count = 0
}
$1 != "+" && $4 ~ ENVIRON["PATTERN"] && ($3 == "own" || ($3 == "shared" && is_own($4))) {
    if (!count++ || $1 < first) first = $1
    if ($1 > last) last = $1
}
END { printf "{\"count\":%d%s}\n", count, (count ? ",\"first\":" first ",\"last\":" last : "") }' ||
    die "the logs could not be searched; the pattern must be an extended regular expression"
