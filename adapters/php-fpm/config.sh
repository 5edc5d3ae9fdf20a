# shellcheck shell=bash
# Reads PHP-FPM's configuration from its files, which works while it is stopped or broken too.

source ../lib/awk.sh
source ../lib/systemd.sh

# Sets FPM_BINARY, FPM_CONFIG and FPM_RECORDS for a unit, and fills UNIT.
load_fpm() {
    load_unit "$1"
    [[ ${UNIT[ExecStart]-} =~ path=(/[^ ]*fpm[^ /]*)\  ]] || die "$1 does not start PHP-FPM directly"
    FPM_BINARY=${BASH_REMATCH[1]}
    if [[ ${UNIT[ExecStart]} =~ \ (--fpm-config|-y)[\ =](/[^ ]+) ]]; then
        FPM_CONFIG=${BASH_REMATCH[2]}
    else
        FPM_CONFIG=$(built_in_config)
    fi
    FPM_RECORDS=$(read_fpm_config)
}

built_in_config() {
    local prefix=${FPM_BINARY%/sbin/*} file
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
    MAIN=$FPM_CONFIG PREFIX=${FPM_BINARY%/sbin/*} run_awk '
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

# Prints three kinds of record, with no setting but those named here:
#   file PATH
#   log  PATH
#   pool NAME FILE USER LISTEN MANAGER MAX_CHILDREN LIMIT_FILE LIMIT_LINE
read_fpm_config() {
    fpm_lines | run_awk '
    function plain(value,    quote, at) {
        value = trim(value)
        quote = substr(value, 1, 1)
        if (quote ~ /["\047]/) value = substr(value, 2, index(substr(value, 2), quote) - 1)
        else sub(/[ \t]*;.*/, "", value)
        if ((at = index(value, "$pool"))) value = substr(value, 1, at - 1) section substr(value, at + 5)
        return value
    }

    BEGIN { FS = OFS = ENVIRON["FIELD"]; section = "global" }

    $2 == 0 { print "file", $1 }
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

    END {
        print "log", setting["global", "error_log"]
        for (i = 1; i <= pools; i++) {
            name = order[i]
            limit = setting[name, "pm.max_children"]
            print "pool", name, home[name], setting[name, "user"], setting[name, "listen"], setting[name, "pm"], \
                (limit ~ /^[0-9]+$/ ? limit + 0 : ""), place[name, "pm.max_children"]
        }
    }'
}

# Prints the records of one kind, without that first field.
fpm_records() {
    printf '%s\n' "$FPM_RECORDS" | sed -n "s/^$1$FIELD//p"
}

# Reads the next `pool` record from standard input.
# shellcheck disable=SC2034 # Each script uses a few of these.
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

# Sets CONFIG_FILE to the one file of a unit's configuration that has this name.
# Usage: find_config_file UNIT NAME
find_config_file() {
    local file
    load_fpm "$1"
    CONFIG_FILE=
    while IFS= read -r file; do
        [[ ${file##*/} == "$2" ]] || continue
        [[ ! $CONFIG_FILE ]] || die "$1 reads more than one file named $2"
        CONFIG_FILE=$file
    done < <(fpm_records file)
    [[ $CONFIG_FILE ]] || die "$1 reads no file named $2"
}

test_fpm_config() {
    test_fpm_file "$FPM_CONFIG"
}

# Without the last two options, the test adds its verdict to PHP-FPM's log.
test_fpm_file() {
    "$FPM_BINARY" --test --fpm-config "$1" --nodaemonize --force-stderr 2>&1
}
