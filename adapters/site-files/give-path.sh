#!/bin/bash
# Gives one path that root has taken back to the user of a site's PHP, or returns it. No link is followed.
# Usage: give-path.sh DOMAIN ID PATH BACK
source ../wordpress-wpcli/site.sh
source ../lib/snapshots.sh

open_vhost "$1"
record=$(snapshot_folder "$2")/$1.owner name=./${3##*/}
cd -P -- "${3%/*}" || exit
[[ $PWD/${3##*/} == @("$REAL_ROOT"|"$REAL_ROOT"/*|"$CONFIG") && $name != ./?(.|..) ]] || die "$3 is no file of $1"

# What is checked and what is changed are one open file, so it can't be swapped for another in between.
[[ ! -L $name && (-f $name || -d $name) ]] || die "$3 is no plain file or folder"
exec {held}<"$name"
file=/proc/self/fd/$held
[[ $(readlink "/proc/$$/fd/$held") == "$PWD/${3##*/}" && (-d $file || $(stat -L -c %h "$file") == 1) ]] || die "$3 is a link"
if [[ $4 == true ]]; then
    [[ -s $record ]] || exit 0
    read -r owner mode <"$record"
else
    [[ -s $record ]] || { (($(stat -L -c %u "$file") == 0)) && stat -L -c '%u:%g %a' "$file" >"$record"; } || die "$3 does not belong to root"
    may_run_code_as "$SITE_USER" || die "the user of $1 is not known"
    owner=$SITE_USER: mode=u+rw,ug-s
    [[ ! -d $file ]] || mode=755
fi
chown -- "$owner" "$file"
chmod -- "$mode" "$file"
