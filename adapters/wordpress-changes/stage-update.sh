#!/bin/bash
# Unpacks and checks each package beside the site, and touches none of the site's own files.
# Usage: stage-update.sh DOMAIN ID KIND 'SLUG VERSION DIGEST|- SOURCE'...
source ./packages.sh
source ../site-files/swap.sh

# Room is left for uploads and logs.
SPARE_BYTES=$((16 << 20))
UPDATES_KEPT=3

discard_old_updates() {
    local mark
    while read -r _ mark; do
        ! find_work "$(basename -- "${mark%/*}")" "$DOMAIN" || discard_work
    done < <(find "$SNAPSHOTS" -mindepth 2 -maxdepth 2 -name "$DOMAIN.update" -printf '%T@ %p\n' | sort -nr | tail -n "+$((UPDATES_KEPT + 1))")
}

# Usage: unpack SLUG VERSION DIGEST|- SOURCE
unpack() {
    local source=$4 free
    if [[ $source != */* ]]; then
        [[ ${asked-} ]] || { load_offers && asked=true; }
        source=$(address_of "$1" "$2")
        [[ $(server_in "$source") == "$4" ]] || die "$1 $2 is no longer offered by $4"
    fi
    fetch_package "$source" "$WORK/package.zip"
    [[ $3 == - || $(as_owner sha256sum "$WORK/package.zip") == "$3 "* ]] || die "$source is no longer the file that was approved"
    read_zip "$WORK/package.zip"
    [[ $ZIP_VERSION == "$2" && ($ZIP_SLUG == "$1" || ! $ZIP_FOLDER) ]] || die "the package holds $ZIP_SLUG $ZIP_VERSION, not $1 $2"
    ! is_newer "$ZIP_PHP" "$php" || die "$1 $2 needs PHP $ZIP_PHP, and the site has $php"
    ! is_newer "$ZIP_WORDPRESS" "${SETTING[version]:-99}" || die "$1 $2 needs WordPress $ZIP_WORDPRESS, and the site has ${SETTING[version]}"
    free=$(free_bytes "$WORK")
    ((free > ZIP_BYTES + SPARE_BYTES)) || die "$1 $2 takes $((ZIP_BYTES >> 20)) MiB, and the disk has only $((free >> 20)) MiB free"
    as_owner mkdir "$WORK/unpacked"
    read_zip "$WORK/package.zip" "$WORK/unpacked"
    UNPACKED=$WORK/unpacked/$ZIP_FOLDER
    [[ ! $(as_owner find "$UNPACKED" ! -type f ! -type d -print -quit) ]] || die "the package of $1 holds a link or a device"
}

# The new files get the permissions that the old ones had. Usage: stage NEW LIVE MODEL_FOLDER
stage() {
    local mode
    mode=$(stat -c %a -- "$3")
    put_item "$2"
    as_owner mv -T -- "$1" "$STAGED"
    as_owner find "$STAGED" -type d -exec chmod "$mode" {} + -o -exec chmod "$(printf %o $((8#$mode & 8#666)))" {} +
}

open_packages "$1" "$3"
find_serving_php
php=$("${SITE_PHP[0]}" -n -r 'echo PHP_VERSION;')
touch "$(snapshot_folder "$2")/$DOMAIN.update"
(discard_old_updates)
if [[ $KIND == core ]]; then open_work "$2" "$1" "$CORE" "$CORE"; else open_work "$2" "$1" "${FOLDER%/*}" "$CORE"; fi
for order in "${@:4}"; do
    read -r slug version digest source < <(echo "$order")
    [[ ${INSTALLED[$slug]-} ]] || die "$slug is not installed"
    unpack "$slug" "$version" "$digest" "$source"
    if [[ $KIND == core ]]; then
        as_owner test -f "$UNPACKED/wp-settings.php" -a -d "$UNPACKED/wp-admin" || die "the package is not the whole of WordPress"
        while read -r name; do
            stage "$UNPACKED/$name" "$CORE/$name" "$CORE/wp-includes"
        done < <(as_owner ls "$UNPACKED" | grep -xE '(wp-[a-z-]+|index|xmlrpc)\.php|wp-admin|wp-includes' | grep -vx wp-config.php)
    else
        stage "${UNPACKED%/}" "$FOLDER/$slug" "$FOLDER/$slug"
    fi
    as_owner rm -rf -- "$WORK/unpacked" "$WORK/package.zip"
done
seal_work
