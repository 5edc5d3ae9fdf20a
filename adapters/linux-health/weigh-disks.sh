#!/bin/bash
# Sorts the files of some file systems into piles: binary logs, caches, archives and temporary files. It also finds the
# fullest folder, each site's part, and the deleted files that are still open. Only names and sizes are read.
# Usage: weigh-disks.sh MOUNT...
source ../web/site-roots.sh

SECONDS_IN_ALL=20
SITE_ROOTS=$(site_roots) || true
export SITE_ROOTS

# Prints the size, the device and inode, the holder's pid and the name of each.
deleted_files() {
    local link
    find /proc/[0-9]*/fd -lname '* (deleted)' ! -lname '/memfd:*' 2>/dev/null | sed 2000q | while read -r link; do
        echo "$(stat -L -c '%b %d %i' -- "$link" 2>/dev/null) ${link%/fd/*} $(readlink -- "$link" | tr -d '\000-\037')"
    done | sort -nr | awk '$1 > 0 && !seen[$2, $3]++'
}

weigh() {
    {
        timeout $((SECONDS_IN_ALL / $2 + 1)) find "$1" -xdev -type f -printf '%k %Ts %u %p\0' 2>/dev/null | tr '\n\0' '?\n' || true
        ((PIPESTATUS[0] == 124)) || echo whole
    } | MOUNT=$1 USED=$used run_awk "$WHOSE"'
    function pile(kind, place,    key) {
        key = kind SUBSEP place
        if (!(key in files) || $2 < oldest[key]) oldest[key] = $2
        files[key]++; bytes[key] += $1 * 1024; owner[key] = $3
    }

    # The deepest folder that holds over half of something.
    function fullest(amounts, all,    sums, folder, place, best) {
        for (folder in amounts) for (place = folder; length(place) >= length(mount) && place != ""; sub(/\/[^\/]*$/, "", place)) sums[place] += amounts[folder]
        for (place in sums) if (sums[place] > all / 2 && length(place) > length(best)) { best = place; most = sums[place] }
        if (best == "") most = all
        return best == "" ? mount : best
    }

    BEGIN { mount = ENVIRON["MOUNT"] }
    $0 == "whole" { is_whole = 1; next }
    {
        path = substr($0, length($1 $2 $3) + 4)
        match(path, /\/[^\/]*$/)
        folder = substr(path, 1, RSTART - 1); name = substr(path, RSTART + 1)
        count++; size += $1; folder_files[folder]++; folder_size[folder] += $1
        if ($1 > largest_size) { largest_size = $1; largest = path }
        if (folder ~ /^\/(usr|var\/(lib\/(apt|dpkg)|cache\/(apt|man|debconf)))(\/|$)/) next
        if (name ~ /(bin|binlog|relay)[^.]*\.[0-9][0-9][0-9][0-9][0-9][0-9]$/) pile("binlog", folder)
        else if (length(name) == 32 && name !~ /[^0-9a-f]/ && sub(/(\/[0-9a-f][0-9a-f]?)+$/, "", folder)) pile("cache", folder)
        else if (match(folder "/", /\/(cache\/[^\/]+|[^\/]*[Cc]ache|litespeed)\//)) pile("cache", substr(folder, 1, RSTART + RLENGTH - 2))
        else if (name ~ /\.(zip|tar|tgz|wpress|daf|sql|7z|(tar|sql|db)\.[a-z0-9]+)$|-db\.gz$/) {
            if (match(folder "/", /\/[^\/]*([Bb]ackup|updraft)[^\/]*\//)) folder = substr(folder, 1, RSTART + RLENGTH - 2)
            pile("archive", folder)
        } else if (name ~ /^(php......|magick-.*)$|\.(tmp|temp|part)$/ || folder ~ /\/(tmp|temp)(\/|$)/) pile("temporary", folder)
    }
    END {
        used = (is_whole ? ENVIRON["USED"] : size * 1024) + 1
        if (!is_whole) printf "{\"unread\":%s}\n", json("only the first " count " files on " mount " were weighed")
        printf "{\"scans\":{\"mount\":%s,\"files\":%d,", json(mount), count
        place = fullest(folder_size, size)
        printf "\"fullest\":%s,\"fullest_size\":%s,", json(place), whole(most * 1024)
        place = fullest(folder_files, count)
        printf "\"crowded\":%s,\"crowded_files\":%d,\"largest\":%s,\"largest_size\":%s}}\n", json(place), most, json(largest), whole(largest_size * 1024)
        for (key in files) {
            split(key, parts, SUBSEP)
            if (bytes[key] >= used / 20) printf "{\"piles\":{\"mount\":%s,\"kind\":\"%s\",\"path\":%s,\"site\":%s,\"owner\":%s,\"files\":%d,\"bytes\":%s,\"share\":%.2f,\"oldest\":%s}}\n", \
                json(mount), parts[1], json(parts[2]), json(site_at(parts[2])), json(owner[key]), files[key], whole(bytes[key]), bytes[key] / used, oldest[key]
        }
        for (folder in folder_size) site_size[site_at(folder)] += folder_size[folder]
        for (name in site_size) if (name != "") printf "{\"sites\":{\"mount\":%s,\"name\":%s,\"bytes\":%s,\"share\":%.2f}}\n", \
            json(mount), json(name), whole(site_size[name] * 1024), site_size[name] * 1024 / used
    }'
}

deleted=$(deleted_files) || true
for mount; do
    mountpoint --quiet -- "$mount" || die "$mount is not a mounted file system"
    used=$(($(stat -f -c '%S * (%b - %f)' -- "$mount") + 1))
    weigh "$mount" $#
    printf '%s\n' "$deleted" | DEVICE=$(stat -c %d -- "$mount") awk '$2 == ENVIRON["DEVICE"] && ++count <= 5' |
        while read -r blocks _ _ process name; do
            item deleted mount="$mount" path="${name% (deleted)}" bytes=$((blocks * 512)) share=$((blocks * 51200 / used))e-2 pid="${process##*/}" \
                holder="$(cat "$process/comm" 2>/dev/null || echo gone)"
        done
done
