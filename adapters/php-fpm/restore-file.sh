#!/bin/bash
# Takes back this adapter's own edits. A file that differs from its copy in any other way is left alone,
# so an old snapshot can't be used to undo what a person has done since.
# Usage: restore-file.sh UNIT FILE_NAME ID
source ./files.sh
source ../lib/snapshots.sh

find_config_file "$1" "$2"
copy=$SNAPSHOTS/$3/$1-$2
[[ -f $copy ]] || die "there is no snapshot $copy"

without_edits() {
    sed -E "s/^;+//; /^\s*($SETTABLE)\s*=/Id" -- "$1"
}

cmp -s <(without_edits "$copy") <(without_edits "$CONFIG_FILE") ||
    die "$CONFIG_FILE has other edits since $copy was saved, so merge the two by hand"
restore_file "$3" "$1-$2"
