#!/bin/bash
# Lists the file systems that can fill up, with what each is used for and the sites that have files there.
source ../web/site-roots.sh

shopt -s extglob
declare -A uses=() sites=()
logs=()

# Usage: note USE SITE PATH...
note() {
    local - IFS=$'\n' mount
    set -f
    for mount in $(timeout 5 stat -L -c %m -- "${@:3}" 2>/dev/null || true); do
        [[ ${uses[$mount]-} == *"$1"* ]] || uses[$mount]+=" $1"
        [[ ${sites[$mount]-} == *" $2 "* ]] || sites[$mount]+=" $2 "
    done
}

while IFS=$FIELD read -r domain root _ log; do
    note site "$domain" "$root" "$root"/{wp-content,app}/{.,uploads,cache}
    [[ $log != /* ]] || logs+=("${log%/*}")
done < <(site_roots)
note system '' /
note database '' /var/lib/mysql /var/log/mysql
note redis '' /var/lib/redis /var/lib/valkey
note temporary '' /tmp /var/lib/php/sessions /var/lib/nginx /var/cache/nginx
note logs '' /var/log "${logs[@]}"
note sockets '' /run /run/php
while read -r mount; do
    printf -v mount %b "$mount"
    [[ ! -d $mount || $mount == /@(dev|proc|sys|run)?(/*) || $mount == /var/lib/@(docker|containers|kubelet)/* ]] || uses[$mount]+=''
done < <(findmnt -rn -o TARGET -O rw -t ext2,ext3,ext4,xfs,btrfs,zfs,f2fs,tmpfs)

fields at="$(date +%s)"
for mount in "${!uses[@]}"; do
    read -r block blocks unused free inodes free_inodes < <(timeout 5 stat -f -c '%S %b %f %a %c %d' -- "$mount") ||
        { unread "$mount does not answer" && continue; }
    # Blocks that are kept for root count as neither used nor free, as in df.
    ((blocks == 0)) || item disks mount="$mount" uses:list="${uses[$mount]}" sites:list="${sites[$mount]-}" \
        size=$((block * (blocks - unused + free))) free=$((block * free)) inodes="$inodes" free_inodes="$free_inodes"
done | sort
