#!/bin/bash -p
# The one program that WPDoctor's account may run as root. It runs a command of the table `tools` beside it, with
# arguments that fit that table, and nothing else.
# Usage: dispatch ADAPTER/TOOL@VERSION [ARGUMENT...]
#        dispatch --list
set -euo pipefail
export LC_ALL=C PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
umask 022
cd /

FOLDER=$(readlink -f -- "$0") FOLDER=${FOLDER%/*}
wanted=${1-} left=("${@:2}")
offers=() words=() is_wanted=false takes_input=false level='' limit='' name='' value=''

refuse() {
    printf 'the dispatcher refuses: %s\n' "$*" >&2
    exit 77
}

# Each line of the table calls one of these. Those after a `tool` line describe that tool.
access() { level=$1; }
tool() {
    offers+=("$1")
    if [[ $1 == "$wanted" ]]; then is_wanted=true; else is_wanted=false; fi
}
seconds() { if $is_wanted; then limit=$1; fi; }
input() { if $is_wanted; then takes_input=true; fi; }
script() { if $is_wanted; then words+=("$1" "$FOLDER/$2"); fi; }
word() { if $is_wanted; then words+=("$1"); fi; }
arguments() { while $is_wanted && ((${#left[@]})); do argument "$@"; done; }
least() { within '>=' "$1" || refuse "$name must be at least $1"; }
most() { within '<=' "$1" || refuse "$name must be at most $1"; }

# The value is never repeated in a refusal, since it could hold anything.
argument() {
    $is_wanted || return 0
    ((${#left[@]})) || refuse "$1 is missing"
    name=$1 value=${left[0]} left=("${left[@]:1}")
    printf '%s\0' "$value" | grep -qzP -- "\\A(?:$2)\\z" || refuse "$name is not valid"
    words+=("$value")
}

within() {
    ! $is_wanted || [[ ! $value ]] || awk -v value="$value" "BEGIN { exit !(value + 0 $1 $2) }"
}

# shellcheck source=/dev/null
source "$FOLDER/tools"

if [[ $wanted == --list ]]; then
    echo "$level ${offers[*]}"
    exit
fi
[[ $limit ]] || refuse "it has no such tool, or another version of it; renew it with" \
    "\`wpdoctor host setup-script --access $level --user ${FOLDER##*/} --public-key FILE\`"
((${#left[@]} == 0)) || refuse "there are too many arguments"

$takes_input || exec </dev/null
exec env -i HOME=/root PATH="$PATH" SUDO_USER="${SUDO_USER-}" SUDO_UID="${SUDO_UID-}" SHLVL=1 WPDOCTOR_FILES="$FOLDER" \
    timeout -k 2 "$limit" nice -n 10 "${words[@]}"
