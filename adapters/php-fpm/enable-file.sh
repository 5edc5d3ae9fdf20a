#!/bin/bash
# Gives a disabled pool's file its name back. It does nothing if the file was never renamed.
# Usage: enable-file.sh UNIT FILE_NAME
source ./config.sh

load_fpm "$1"
while IFS= read -r folder; do
    if [[ -e $folder/$2.disabled && ! -e $folder/$2 ]]; then
        mv -T -- "$folder/$2.disabled" "$folder/$2"
    fi
done < <(fpm_records file | sed 's|/[^/]*$||' | sort -u)
fields enabled=true
