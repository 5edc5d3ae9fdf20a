#!/bin/bash
# Deletes old sessions and temporary files of any user but root, each as its owner.
# Usage: expire-files.sh FOLDER DAYS
source ../lib/owner.sh

[[ $1/ =~ /(tmp|temp|sessions?)/ ]] || die "$1 is not named like a folder of temporary files"
old=(-xdev -type f -mmin "+$(($2 * 1440))" -amin "+$(($2 * 1440))" ! -name $'*\n*' ! -name '.*')
while read -r ACTOR ACTOR_GROUP; do
    { find "$1/" "${old[@]}" -uid "$ACTOR" -gid "$ACTOR_GROUP" |
        grep -vFxf <(find /proc/[0-9]*/fd -lname '/*' -printf '%l\n' 2>/dev/null; echo /) || true; } | as_owner xargs -r -d '\n' -n 2000 rm -f --
done < <(find "$1/" "${old[@]}" ! -uid 0 -printf '%U %G\n' | sort -u)
