#!/bin/bash
# Empties a log in place, since its writer would hold on to the space of one that was deleted. One that has been
# deleted already is reached through its writer.
# Usage: empty-file.sh FILE ID
source ../lib/owner.sh
source ../lib/snapshots.sh

[[ ${1##*/} =~ log|\.(out|err|txt)$ && ${1##*/} != @(*bin.[0-9]*|ib_log*|aria_log*|tc.log) ]] || die "$1 is not named like a log"
if [[ -e $1 ]]; then
    [[ -f $1 && ! -L $1 ]] || die "$1 is no plain file"
    file=$1 run=(as_owner)
    read -r ACTOR ACTOR_GROUP < <(stat -c '%u %g' -- "$1")
    ((ACTOR != 0)) || act_as_owner_of "$1"
else
    file=$(find /proc/[0-9]*/fd -lname '*(deleted)' -printf '%p %l\n' 2>/dev/null | WANTED="$1 (deleted)" awk '
        !found && substr($0, length($1) + 2) == ENVIRON["WANTED"] { print $1; found = 1 }') run=() || true
    [[ -f $file ]] || die "no process holds $1"
fi
# The sample is held in memory, since there may be no room for it until the file is empty.
sample=$("${run[@]}" tail -c 262144 -- "$file" | tr -d '\0')
"${run[@]}" truncate --no-create --size=0 -- "$file"
printf '%s\n' "$sample" >"$(snapshot_folder "$2")/${1##*/}.sample" || true
