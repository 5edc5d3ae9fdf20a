#!/bin/bash
# Unpacks a backup's files beside the site. Uploads stay as they are, and only those that are missing come back.
# Usage: stage-restore.sh DOMAIN ID NAME
source ./store.sh
source ../site-files/swap.sh

# Stages each entry of a folder as the backup has it, apart from those that lead to the uploads.
stage_folder() {
    local name path
    while IFS= read -r name; do
        path=$1/$name
        if [[ $path == "$uploads" || $path == "$content"/@(cache|upgrade) || $name == .wpdoctor-* ]]; then
            continue
        elif [[ $uploads == "$path"/* ]] && as_owner test -d "$path"; then
            stage_folder "$path"
        elif as_owner test -e "$WORK/unpacked$path" -o -L "$WORK/unpacked$path"; then
            put_item "$path"
            as_owner mv -T -- "$WORK/unpacked$path" "$STAGED"
        else
            add_item remove "$path"
        fi
    done < <(as_owner find "$1/" "$WORK/unpacked$1/" -mindepth 1 -maxdepth 1 ! -name $'*\n*' -printf '%f\n' | sort -u)
}

# Prints the topmost paths, within the uploads, that only the backup has.
missing_uploads() {
    # shellcheck disable=SC2016
    as_owner bash -c 'walk() {
        [[ -e $2$3 || -L $2$3 ]] || { printf "%s\n" "$3" && return; }
        [[ -d $1$3 && ! -L $1$3 && -d $2$3 ]] || return
        for entry in "$1$3"/*; do [[ $entry == *[[:cntrl:]]* ]] || walk "$1" "$2" "${entry#"$1"}"; done
    }
    shopt -s nullglob dotglob
    [[ ! -d $1 ]] || walk "$1" "$2" ""' bash "$WORK/unpacked$uploads" "$uploads"
}

open_vhost "$1"
open_backup "$1" "$3"
content=${SETTING[content]:-${CORE:-$REAL_ROOT}/wp-content}
uploads=$content/uploads
act_as_owner_of "$ROOT"
open_work "$2" "$1" "$REAL_ROOT" "$CORE"
require_room "$WORK" "$(gzip -dc "$BACKUP/files.tar.gz" | wc -c)"
as_owner mkdir "$WORK/unpacked"
as_owner tar --extract --gzip --preserve-permissions --directory "$WORK/unpacked" <"$BACKUP/files.tar.gz"
as_owner test -d "$WORK/unpacked$REAL_ROOT" || die "the backup was made when $1 was in another folder"
stage_folder "$REAL_ROOT"
if [[ $content != "$REAL_ROOT"/* ]]; then stage_folder "$content"; fi
while IFS= read -r path; do
    add_item add "$uploads$path"
    as_owner mv -T -- "$WORK/unpacked$uploads$path" "$STAGED"
done < <(missing_uploads)
as_owner rm -rf -- "$WORK/unpacked"
seal_work
