# shellcheck shell=bash disable=SC2034
# Reads PHP-FPM's configuration from its files, which works while it is stopped or broken too.

source ../lib/awk.sh
source ../lib/systemd.sh

FPM_COMMAND='^\{ path=(/[^ ]*/php[0-9.]*-fpm[0-9.-]*) '

# Calls a function on each service that may be a PHP-FPM for sites, with its `User` and `ExecStart` in UNIT.
# CloudPanel has one for its own pages.
each_fpm_unit() {
    each_unit '*php*fpm*' '@(clp-*|*exporter*)' "$1"
}

fpm_units() {
    each_fpm_unit echo | sort
}

# Succeeds if the unit that was loaded last starts a PHP-FPM that is still installed.
starts_fpm() {
    [[ ${UNIT[ExecStart]-} =~ $FPM_COMMAND && -e ${BASH_REMATCH[1]} ]]
}

# Every tool that takes a unit starts here, so none acts on another kind of service.
load_fpm() {
    load_unit "$1"
    read_fpm "$1"
}

# Sets FPM_BINARY, FPM_CLI (or nothing), FPM_PREFIX, FPM_CONFIG, FPM_OPTIONS, FPM_LINES and FPM_RECORDS for the unit
# that was loaded last.
read_fpm() {
    starts_fpm || die "$1 does not start PHP-FPM directly"
    FPM_BINARY=${BASH_REMATCH[1]}
    # Root must not run a program, or follow includes, that only a user was trusted with.
    [[ ${UNIT[User]-} == @(|root|0) ]] || die "$1 runs as a user of its own, and such a PHP-FPM is not read"

    FPM_CLI=${FPM_BINARY%/*/*}/bin/php${FPM_BINARY##*-fpm}
    [[ -x $FPM_CLI ]] || FPM_CLI=''
    FPM_PREFIX=${FPM_BINARY%/*/*} FPM_OPTIONS=()
    if [[ ${UNIT[ExecStart]} =~ \ (--prefix|-p)[\ =](/[^ ]+) ]]; then
        FPM_PREFIX=${BASH_REMATCH[2]} FPM_OPTIONS=(--prefix "${BASH_REMATCH[2]}")
    fi
    [[ ! ${UNIT[ExecStart]} =~ \ (--allow-to-run-as-root|-R)\  ]] || FPM_OPTIONS+=(-R)
    if [[ ${UNIT[ExecStart]} =~ \ (--fpm-config|-y)[\ =](/[^ ]+) ]]; then
        FPM_CONFIG=${BASH_REMATCH[2]}
    else
        FPM_CONFIG=$(built_in_config) || exit
    fi
    FPM_LINES=$(fpm_lines) || exit
    FPM_RECORDS=$(read_fpm_config) || exit
}

built_in_config() {
    local prefix=$FPM_PREFIX file
    for file in "/etc${prefix%/root/usr}" "${prefix%/usr}/etc" "$prefix/etc"; do
        if [[ -f $file/php-fpm.conf ]]; then
            echo "$file/php-fpm.conf"
            return
        fi
    done
    die "the configuration of $FPM_BINARY was not found"
}

# Prints FILE, LINE and the text of each line, with includes followed. Line 0 announces a file. The
# stream can hold secrets: never print it.
fpm_lines() {
    MAIN=$FPM_CONFIG PREFIX=$FPM_PREFIX run_awk '
    function read_file(file, depth,    status, text, lines, count, n, included, files, i) {
        if (depth > 5) fail("the includes of " file " go too deep")
        while ((status = (getline text < file)) > 0) lines[++count] = trim(text)
        if (status < 0) fail("no permission to read " file ", or it is missing")
        close(file)

        print file, 0, ""
        for (n = 1; n <= count; n++) {
            text = lines[n]
            if (sub(/^include[ \t]*=[ \t]*["\047]?/, "", text)) {
                sub(/[ \t]*["\047;].*/, "", text)
                files = expand(text ~ /^\// ? text : ENVIRON["PREFIX"] "/" text, included)
                for (i = 1; i <= files; i++) read_file(included[i], depth + 1)
            } else if (text !~ /^(;|$)/) {
                print file, n, text
            }
        }
    }

    BEGIN {
        OFS = ENVIRON["FIELD"]
        read_file(ENVIRON["MAIN"], 0)
    }'
}

# Reads the stream of fpm_lines into `setting` and `place`, by section and key.
FPM_SETTINGS='
function plain(value,    quote, at) {
    value = trim(value)
    quote = substr(value, 1, 1)
    if (quote ~ /["\047]/) value = substr(value, 2, index(substr(value, 2), quote) - 1)
    else sub(/[ \t]*;.*/, "", value)
    while (section !~ /\$/ && (at = index(value, "$pool"))) value = substr(value, 1, at - 1) section substr(value, at + 5)
    return value
}

function full_path(name, path,    prefix) {
    if (path ~ /^\// || path == "") return path
    prefix = setting[name, "prefix"]
    if (name == "global") return (ENVIRON["PREFIX"] == "/usr" ? "" : ENVIRON["PREFIX"]) "/var/" path
    return (prefix ~ /^\// ? prefix : ENVIRON["PREFIX"] (prefix == "" ? "" : "/") prefix) "/" path
}

BEGIN { FS = OFS = ENVIRON["FIELD"]; section = "global" }

{ key = "" }
$3 ~ /^\[.*\]/ {
    section = substr($3, 2, index($3, "]") - 2)
    if (tolower(section) == "global") section = "global"
    else if (!(section in home)) { home[section] = $1; order[++pools] = section }
}
match($3, /^[A-Za-z_.]+[ \t]*=/) {
    key = tolower(trim(substr($3, 1, RLENGTH - 1)))
    setting[section, key] = plain(substr($3, RLENGTH + 1))
    place[section, key] = $1 OFS $2
}
'

# Usage: with_fpm_settings PROGRAM
with_fpm_settings() {
    printf '%s\n' "$FPM_LINES" | PREFIX=$FPM_PREFIX run_awk "$FPM_SETTINGS$1"
}

# Prints three kinds of record, with no setting but those named here:
#   file PATH
#   log  PATH
#   pool NAME FILE USER LISTEN MANAGER MAX_CHILDREN LIMIT_FILE LIMIT_LINE
read_fpm_config() {
    with_fpm_settings '
    $2 == 0 { print "file", $1 }
    END {
        file = setting["global", "error_log"]
        print "log", (file == "syslog" ? file : full_path("global", file == "" ? "log/php-fpm.log" : file))
        for (i = 1; i <= pools; i++) {
            name = order[i]
            limit = setting[name, "pm.max_children"]
            listen = setting[name, "listen"]
            if (listen !~ /:|^[0-9]+$/) listen = full_path(name, listen)
            print "pool", name, home[name], setting[name, "user"], listen, setting[name, "pm"], \
                (limit ~ /^[0-9]+$/ ? limit + 0 : ""), place[name, "pm.max_children"]
        }
    }'
}

# Prints the records of one kind, without that first field.
fpm_records() {
    lines_of "$1" "$FPM_RECORDS"
}

# Reads the next `pool` record from standard input.
read_pool() {
    IFS=$FIELD read -r POOL POOL_FILE POOL_USER LISTEN MANAGER MAX_CHILDREN LIMIT_FILE LIMIT_LINE
}

# Sets the variables of read_pool, and fails if the loaded configuration has no such pool.
select_pool() {
    while read_pool; do
        [[ $POOL != "$1" ]] || return 0
    done < <(fpm_records pool)
    return 1
}

# Usage: find_pool UNIT POOL
find_pool() {
    load_fpm "$1"
    select_pool "$2" || die "$1 has no pool $2"
}
