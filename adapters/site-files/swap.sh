# shellcheck shell=bash
# Replaces files and folders by renaming them, so that neither the change nor its undo needs free space.
#
# A change stages everything in a work folder on the same volume: `items` has a line for each path, `new/N` is what
# line N is to become, and `old/N` gets what it was. Where each of them is says how far things got, so both directions
# can be run again after any part of themselves. Root's own record of the folder lets them run with WordPress in any state.

source ../lib/owner.sh
source ../lib/snapshots.sh

WORK_FOLDERS=/var/lib/wpdoctor-files RECORD_SUFFIX=swap

volume_of() {
    stat -L -c '%d %m' -- "$1"
}

# Makes an empty work folder, out of the web's reach if that is on the same volume. Until `seal_work` an exit removes it.
# Usage: open_work ID DOMAIN FOLDER [CORE_TO_PAUSE]
open_work() {
    RECORD=$(snapshot_folder "$1")/$2.$RECORD_SUFFIX PAUSED=${4-} COUNT=0
    act_as_owner_of "$3"
    install -d -m 711 "$WORK_FOLDERS"
    WORK=$WORK_FOLDERS/$1-$2
    trap discard_work EXIT
    if [[ $(volume_of "$WORK_FOLDERS") == "$(volume_of "$3")" ]]; then
        install -d -m 700 -o "$ACTOR" -g "$ACTOR_GROUP" "$WORK"
    else
        WORK=$3/.wpdoctor-$1
    fi
    printf '%s\n' "$ACTOR" "$ACTOR_GROUP" "$WORK" "$PAUSED" >"$RECORD"
    # shellcheck disable=SC2016
    as_owner sh -ec '(umask 077 && mkdir -p "$1"); cd "$1"; rm -rf ./*; mkdir new old' sh "$WORK"
}

# Sets STAGED to where the path's new form must be put. Usage: add_item replace|add|remove PATH
add_item() {
    [[ $2 != *$'\n'* && $(volume_of "${2%/*}") == "$(volume_of "$WORK")" ]] || die "${2%/*} is on another volume than the rest"
    as_owner test -w "${2%/*}" || die "the owner of the site's files can't write to ${2%/*}"
    # shellcheck disable=SC2034 # It is for the caller.
    STAGED=$WORK/new/$((++COUNT))
    printf '%s %s\n' "$1" "$2" | as_owner tee -a "$WORK/items" >/dev/null
}

# As add_item, for something that may or may not be there yet.
put_item() {
    if as_owner test -e "$1" -o -L "$1"; then add_item replace "$1"; else add_item add "$1"; fi
}

seal_work() {
    as_owner sync --file-system -- "$WORK"
    sync --file-system -- "$RECORD"
    trap - EXIT
    fields staged="$COUNT"
}

# Fails if the change has no work folder. Usage: find_work ID DOMAIN
find_work() {
    RECORD=$SNAPSHOTS/$1/$2.$RECORD_SUFFIX
    [[ -s $RECORD ]] || return
    { read -r ACTOR && read -r ACTOR_GROUP && read -r WORK && read -r PAUSED; } <"$RECORD"
}

# Without its list, what is left of a folder that was half removed is never taken for a change to undo.
discard_work() {
    # shellcheck disable=SC2016
    as_owner sh -c 'cd "$1" && rm -f items && chmod -R u+w . && rm -rf ./*' sh "$WORK" 2>/dev/null || true
    if [[ $WORK == "$WORK_FOLDERS"/* ]]; then rmdir -- "$WORK"; else as_owner rmdir -- "$WORK"; fi 2>/dev/null || true
    rm -f -- "$RECORD"
}

# Visitors are asked to wait meanwhile, if the disk has room to say so.
# shellcheck disable=SC2016
MOVE='
there() { [ -e "$1" ] || [ -L "$1" ]; }
move() { mv -T -- "$1" "$2" || { echo "$3: $path could not be $4, and the other form of it is in $PWD" >&2; exit 1; }; }
cd "$1" || exit
if [ "$2" ]; then
    flag=$2/.maintenance
    trap "rm -f -- \"\$flag\"" EXIT
    (echo "<?php \$upgrading = $(date +%s); ?>" >"$flag") 2>/dev/null || rm -f -- "$flag"
fi
n=0 all=$(wc -l <items) || exit
while read -r action path; do
    n=$((n + 1))
    if [ "$3" = forth ]; then
        state="$((n - 1)) of $all paths are new"
        [ "$action" = add ] || there "old/$n" || move "$path" "old/$n" "$state" "moved aside"
        ! there "new/$n" || move "new/$n" "$path" "$state" "put in place"
    else
        state="$((n - 1)) of $all paths are as before"
        [ "$action" = remove ] || there "new/$n" || ! there "$path" || move "$path" "new/$n" "$state" "moved aside"
        ! there "old/$n" || move "old/$n" "$path" "$state" "put back"
    fi
done <items
sync --file-system .'

# Usage: move_items forth|back
move_items() {
    as_owner sh -c "$MOVE" sh "$WORK" "$PAUSED" "$1"
}
