#!/bin/bash
# Names the host's web server, if it is one whose configuration and logs are not read.
source ./servers.sh

# shellcheck disable=SC2119 # Its one argument is optional.
load_servers
fields found="$(truth test "$OTHER")"
[[ $OTHER ]] || exit 0

UNIT=([changed_at]=0)
[[ ! $OTHER_UNIT ]] || load_unit "$OTHER_UNIT"
item servers name="$OTHER" unit="$OTHER_UNIT" running="$(truth test "${STATE[$OTHER]}" = running)" \
    changed_at="${UNIT[changed_at]}"
unread "$(unsupported)"
