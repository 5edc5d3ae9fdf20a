#!/bin/bash
# Copies what an investigator will want to where only root can read it, and changes nothing of it.
# Usage: keep-evidence.sh DOMAIN ID
source ../wordpress-wpcli/site.sh
source ../lib/owner.sh
source ../lib/snapshots.sh

MAX_BYTES=$((200 << 20))

open_vhost "$1"
folder=$(snapshot_folder "$2")/$1.evidence
mkdir -p -- "$folder"
(($(free_bytes "$folder") > 3 * MAX_BYTES)) || die "$folder has too little room"
act_as_owner_of "$ROOT"
as_owner find "$REAL_ROOT/" -xdev -printf '%C+ %T+ %m %u %s %p %l\n' 2>/dev/null | gzip >"$folder/files.txt.gz" || true
as_owner find "$REAL_ROOT/" -xdev -type f -ctime -30 -size -2048k -regex '.*\(\.ph[a-z0-9]*\|\.js\|\.htaccess\|\.ini\)' -print0 2>/dev/null |
    as_owner tar --create --null --files-from - 2>/dev/null | gzip -1 | head -c "$MAX_BYTES" >"$folder/recent-code.tar.gz" || true
ps -eo pid,ppid,user,lstart,args >"$folder/processes.txt"
ss --numeric --processes --all --tcp --udp >"$folder/connections.txt"
# A program that has been deleted can still be read through its process.
for pid in $(pgrep --uid "$OWNER,${SITE_USER:-$OWNER}" | head -n 200); do
    [[ $(readlink "/proc/$pid/exe") == /@(usr|opt)/!(*' (deleted)') ]] || head -c $((MAX_BYTES / 10)) "/proc/$pid/exe" >"$folder/program-$pid" 2>/dev/null || true
done
for log in "$ACCESS_LOG" "$ERROR_LOG"; do
    [[ $log != /* || -L $log || ! -f $log ]] || tail -c $((MAX_BYTES / 4)) -- "$log" | gzip -1 >"$folder/${log##*/}.gz"
done
(cd "$folder" && rm -f SHA256SUMS && sha256sum -- * >SHA256SUMS)
fields saved="$folder"
