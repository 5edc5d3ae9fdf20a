#!/usr/bin/env bash
# A site's user runs a busy program from a temporary folder, and may have deleted its file.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
name=$(pick kworkerd sysupdate dbused)
file=$(pick /var/tmp /dev/shm)/$name
inside install -o "$PHP_USER" /usr/bin/md5sum "$file"
start_job "$PHP_USER" "$file" /dev/zero
sleep 1
[[ $(pick deleted kept) == kept ]] || inside rm "$file"

report site="$SITE" subject="$name"
