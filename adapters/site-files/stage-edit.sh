#!/bin/bash
# Stages the removal of one of a site's paths or, with a setting, a copy in which that is commented out.
# Usage: stage-edit.sh DOMAIN ID PATH [SETTING]
source ../wordpress-wpcli/site.sh
source ./swap.sh

open_vhost "$1"
act_as_owner_of "$ROOT"
folder=$(as_owner readlink -e -- "${3%/*}") || die "${3%/*} does not exist"
[[ $folder/ == @("$REAL_ROOT"|"${SETTING[content]:-$REAL_ROOT}")/* && ${3##*/} != @(|.|..) ]] || die "$3 is no file of $1"
as_owner test -e "$3" -o -L "$3" || die "$3 does not exist"
open_work "$2" "$1" "$folder"
if [[ ${4-} ]]; then
    add_item replace "$folder/${3##*/}"
    as_owner cp -p -- "$3" "$STAGED"
    as_owner sed --sandbox -i -E "/^\s*$4\s*=/s/^/;/" "$STAGED"
else
    add_item remove "$folder/${3##*/}"
fi
seal_work
