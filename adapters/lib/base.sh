# shellcheck shell=bash
# What every script starts with: a fixed environment, a way to fail, and JSON output.
#
# Scripts use no here-documents or here-strings, because bash may back them with a temporary file
# and a host in trouble may have no free disk.

set -euo pipefail
export LC_ALL=C PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
unset TZ
cd /

# Parts the fields of records that pass between functions. `read` would merge empty fields at a tab.
export FIELD=$'\037'

# The last line of standard error is the reason that a person sees.
die() {
    printf '%s\n' "$*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

need() {
    has "$1" || die "$1 is not installed"
}

# Prints whether a command succeeds.
truth() {
    if "$@" >/dev/null 2>&1; then echo true; else echo false; fi
}

json_value() {
    local text=${1//\\/\\\\}
    text=${text//\"/\\\"}
    if [[ $1 =~ ^(true|false|0|[1-9][0-9]{0,14})$ ]]; then
        printf '%s' "$1"
    else
        printf '"%s"' "${text//[[:cntrl:]]/ }"
    fi
}

json_words() {
    local - word comma=
    set -f
    printf '['
    for word in $1; do
        printf '%s' "$comma"
        json_value "$word"
        comma=,
    done
    printf ']'
}

json_object() {
    local pair name comma=
    printf '{'
    for pair; do
        name=${pair%%=*}
        printf '%s"%s":' "$comma" "${name%:list}"
        if [[ $name == *:list ]]; then json_words "${pair#*=}"; else json_value "${pair#*=}"; fi
        comma=,
    done
    printf '}'
}

# Prints fields of the result. Usage: fields NAME=VALUE|NAME:list=WORDS...
fields() {
    json_object "$@"
    echo
}

# Prints one item of a list in the result. Usage: item LIST NAME=VALUE|NAME:list=WORDS...
item() {
    printf '{"%s":' "$1"
    json_object "${@:2}"
    echo '}'
}

# Says that the answer is only a part, and why. What it leaves out is then unknown, not absent.
unread() {
    fields unread="$*"
}

# Prints the lines of a text whose first field is KIND, without that field.
# Usage: lines_of KIND TEXT
lines_of() {
    local - IFS=$'\n' line
    set -f
    for line in $2; do
        [[ $line != "$1$FIELD"* ]] || printf '%s\n' "${line#"$1$FIELD"}"
    done
}
