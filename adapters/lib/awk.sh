# shellcheck shell=bash
# Functions that every awk program gets. They keep to what mawk and gawk share.

AWK_FUNCTIONS='
function fail(reason) {
    print reason > "/dev/stderr"
    failed = 1
    exit 1
}

function json(text) {
    gsub(/[\\"]/, "\\\\&", text)
    gsub(/[\001-\037\177]/, " ", text)
    return "\"" text "\""
}

# Older versions of mawk print large numbers with an exponent, and cap %d at 32 bits.
function whole(number) {
    return sprintf("%.0f", number)
}

function trim(text) {
    sub(/^[ \t\r]+/, "", text)
    sub(/[ \t\r]+$/, "", text)
    return text
}

function month_number(name) {
    return (index("JanFebMarAprMayJunJulAugSepOctNovDec", name) + 2) / 3
}

# Seconds since 1970, for a clock such as 07:31:02 in a zone such as +0100 or +01:00.
function epoch(year, month, day, clock, zone,    days, offset) {
    month += 0
    if (month < 3) { year--; month += 12 }
    days = 365 * year + int(year / 4) - int(year / 100) + int(year / 400)
    days += int((153 * (month - 3) + 2) / 5) + day - 719469
    sub(/:/, "", zone)
    offset = (substr(zone, 2, 2) * 3600 + substr(zone, 4, 2) * 60) * (zone ~ /^-/ ? -1 : 1)
    return days * 86400 + substr(clock, 1, 2) * 3600 + substr(clock, 4, 2) * 60 + substr(clock, 7, 2) - offset
}

function shell_word(text,    parts, count, i, word) {
    count = split(text, parts, "\047")
    word = parts[1]
    for (i = 2; i <= count; i++) word = word "\047\\\047\047" parts[i]
    return "\047" word "\047"
}

# Fills `files` with the regular files that a wildcard names, and gives their number. A folder that
# may hide some of them is a failure: a short list would pass for a complete one.
function expand(pattern, files,    command, line, count) {
    command = "IFS=; p=" shell_word(pattern) "; d=${p%/*}; "
    command = command "if [ -d \"$d\" ] && ! [ -x \"$d\" -a -r \"$d\" ]; then echo denied; fi; "
    command = command "for f in $p; do [ -f \"$f\" ] && printf \"%s\\n\" \"$f\"; done"
    while ((command | getline line) > 0) {
        if (line == "denied") fail("no permission to read " pattern)
        files[++count] = line
    }
    close(command)
    return count + 0
}
'

# Values reach a program through ENVIRON, because `awk -v` would interpret their backslashes.
# Usage: run_awk PROGRAM [FILE...]
run_awk() {
    awk "$AWK_FUNCTIONS$1" "${@:2}"
}
