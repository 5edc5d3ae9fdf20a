#!/bin/bash
# Backs a site up, reads the backup through, and only then removes older ones.
# Usage: make-backup.sh DOMAIN ID KEEP
source ./store.sh

open_tables "$1"
content=${SETTING[content]:-$CORE/wp-content} paths=("${REAL_ROOT#/}")
for path in "$content" "$CONFIG"; do [[ $path == "$REAL_ROOT"/* ]] || paths+=("${path#/}"); done
spared=(--anchored --no-wildcards --exclude="${content#/}/cache" --exclude="${content#/}/upgrade" --wildcards --no-anchored --exclude='.wpdoctor-*')
act_as_owner_of "$ROOT"

backup=$BACKUPS/$1/$2
(umask 077 && mkdir -p -- "$backup")
trap '[[ -f $backup/SHA256SUMS ]] || rm -rf -- "$backup"' EXIT
if [[ ! -f $backup/SHA256SUMS ]]; then
    require_room "$backup" $(($(as_owner du -scb -- "${paths[@]}" 2>/dev/null | tail -n 1 | cut -f 1 || true) + TABLE_BYTES / 2))
    dump_tables "$backup/database.sql.gz"
    # tar's status is 1 if a file changed while it was read, as on any live site.
    { as_owner ionice -c 3 tar --create "${spared[@]}" -- "${paths[@]}" || (($? == 1)); } | gzip -1 >"$backup/files.tar.gz" ||
        die "the owner of $1 can't read all of its files, or the disk is full"
    tar --list --gzip --file "$backup/files.tar.gz" | grep -Fx -- "${CONFIG#/}" >/dev/null || die "the archive of $1 can't be read back"
    (cd "$backup" && sha256sum database.sql.gz files.tar.gz >sums && sync ./* && mv sums SHA256SUMS && sync .)
fi

# The newest verified backup is the first of these, and KEEP is at least 1.
kept=$(verified_backups "$1" | sed -n "1,$3p")
for folder in "$BACKUPS/$1"/*/; do
    [[ $folder == "$backup/" ]] || printf '%s\n' "$kept" | grep -qFx -- "$(basename -- "$folder")" || rm -rf -- "$folder"
done
fields saved="$backup"
