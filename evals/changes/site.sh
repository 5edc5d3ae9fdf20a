# shellcheck shell=bash
# A lab host with a plugin to update, the packages to update it with, and ways to judge what came of it.

# shellcheck source=../discovery/host.sh
source "$(dirname "${BASH_SOURCE[0]}")/../discovery/host.sh"

SITE=shop.test FAILED=0

# Usage: open_host LAYOUT LOGIN
open_host() {
    lab down >/dev/null
    rm -rf "$WORK/data"
    boot "$1" 13 operator 2>/dev/null
    SITE=$(truth '.sites[0].domain') ROOT=$(truth '.sites[0].path') OWNER=$(truth '.sites[0].facts.owner')
    SCHEMA=$(truth '.sites[0].facts.db_name') PREFIX=$(truth '.sites[0].facts.table_prefix')
    add_host own "$2"
    quietly wpdoctor own mode copilot
}

sql() {
    lab shell "$(truth '.sites[0].database.flavour')" --batch --skip-column-names "$SCHEMA" --execute="$1"
}

as_owner() {
    lab shell runuser -u "$OWNER" -- "$@"
}

# Prints the page's status, and `whole` if it reaches its end. Usage: page PATH [DOMAIN]
page() {
    lab shell curl --silent --insecure --max-time 20 --connect-to "::$(truth '.sites[0].facts.address'):" --write-out '\n%{http_code}\n' \
        "$(truth '.sites[0].facts.scheme')://${2-$SITE}$1" | awk '/<\/html>/ { whole = " whole" } END { print $0 whole }'
}

# Prints a digest of the site's files, with their names, owners and modes. Usage: files [FOLDER]
# shellcheck disable=SC2120
files() {
    # shellcheck disable=SC2016
    lab shell sh -c 'cd "$0" && find . -name uploads -prune -o -printf "%p %u %g %m\n" -type f -exec sha256sum {} + | sort | sha256sum' "${1-$ROOT}"
}

# Makes /root/NAME.zip of a folder on the host. Usage: zip_up NAME PARENT
zip_up() {
    # shellcheck disable=SC2016
    lab shell php -r '@unlink($argv[1]); (new PharData($argv[1]))->buildFromDirectory($argv[2]);' "/root/$1.zip" "$2"
}

# Usage: pack NAME SLUG VERSION [PHP] [HEADER] [MORE_FILES]
pack() {
    # shellcheck disable=SC2016
    printf '<?php\n/*\n * Plugin Name: %s\n * Version: %s\n * %s\n */\n%s\n' "$2" "$3" "${5-}" "${4-}" | lab shell sh -ec '
        rm -rf /root/pack; mkdir -p "/root/pack/$0/lib"; cd "/root/pack/$0"; cat >"$0.php"; echo "p {}" >"style-$1.css"
        seq "$2" | split --lines=1 --suffix-length=5 - lib/' "$2" "$3" "${6-1}"
    zip_up "$1" /root/pack
}

# Installs and activates what was packed last. Usage: install_packed SLUG
install_packed() {
    local list
    lab shell sh -c "rm -rf '$ROOT/wp-content/plugins/$1' && cp -r '/root/pack/$1' '$ROOT/wp-content/plugins/' &&
        chown -R --reference='$ROOT/wp-content/plugins' '$ROOT/wp-content/plugins/$1'"
    list=$(sql "SELECT option_value FROM ${PREFIX}options WHERE option_name = 'active_plugins'")
    # shellcheck disable=SC2016
    list=$(lab shell php -r 'echo serialize(array_values(array_unique([...unserialize($argv[1]), $argv[2]])));' "$list" "$1/$1.php")
    sql "UPDATE ${PREFIX}options SET option_value = '$list' WHERE option_name = 'active_plugins'"
}

version_of() {
    lab shell sed -n 's/.*Version: //p' "${2-$ROOT}/wp-content/plugins/$1/$1.php"
}

# Runs a command, and keeps its report.
report() {
    wpdoctor own --json "$@" >"$WORK/report.json" 2>"$WORK/story" || true
}

said() {
    jq --raw-output "$1" "$WORK/report.json"
}

pending() {
    said '[.approvals[]? | select(.status == "pending").id][0] // empty'
}

# Runs a command, and approves what it proposes.
approving() {
    report "$@"
    [[ ! $(pending) ]] || report approval approve "$(pending)"
}

# Usage: change OPERATION [NAME=VALUE...]
change() {
    local settings=("${@:2}")
    approving run "$1" --site "$SITE" "${settings[@]/#/--set=}"
}

# Prints how the last change ended, and then its summary.
ending() {
    said '.changes[0] | "\(.status) \(.outcome): \(.summary)"' 2>/dev/null || cat "$WORK/story"
}

# Usage: expect WHAT FOUND PATTERN
# shellcheck disable=SC2034,SC2053 # FAILED is for the caller, and the pattern has wildcards.
expect() {
    if [[ $2 == $3 ]]; then
        echo "ok      $1"
    else
        printf 'FAILED  %s\n        expected %s\n        found    %s\n' "$1" "$3" "${2:0:700}"
        FAILED=1
    fi
}
