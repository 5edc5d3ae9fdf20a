#!/bin/sh
# Usage: receipt.sh run NAME COMMAND...    run the command once, under the receipt's lock
#        receipt.sh recall NAME SECONDS    wait for that lock, and say what came of the command
# The first line of output says how things stand. After `ended STATUS` comes the command's own output.

receipts=$HOME/.local/state/wpdoctor/receipts
receipt=$receipts/$2

say() {
    echo "$1"
    exit 0
}

# An undo must run on a disk that has filled. A link takes no block, so it can stand for a folder in memory.
make_folder() {
    if [ "$(df -Pk -- "$receipts" | awk 'NR == 2 { print $4 }')" -ge 4096 ]; then
        mkdir -- "$receipt"
    else
        folder=$(mktemp -d /dev/shm/wpdoctor.XXXXXXXXXX) && ln -sT -- "$folder" "$receipt"
    fi
}

if [ "$1" = run ]; then
    shift 2
    { (umask 077 && mkdir -p -- "$receipts") && command exec 9>>"$receipt.lock" && flock 9; } || say unable
    # If the folder is there, a recall has given this command up, and it must not start late.
    make_folder || say unable
    # A lock lasts while any process has its file open. The command and its children have this one as their
    # standard error, even through sudo, so it outlasts this script if that alone is killed.
    { command exec 8>"$receipt/err" && flock 8; } || say unable
    { true >"$receipt/started" && sync "$receipt/started" "$receipt" "$receipts"; } || say unable
    # Files, because writing to a connection that has dropped would kill the command.
    "$@" >"$receipt/out" 2>&8 8>&- 9>&-
    echo "$?" >"$receipt/status" && sync "$receipt/out" "$receipt/err" "$receipt/status" "$receipt"
else
    # With no receipts at all they may have been wiped, so the lack of this one proves nothing.
    [ -d "$receipts" ] || say interrupted
    command exec 9>>"$receipt.lock" || say unable
    flock -w "$3" 9 || say running
    [ -L "$receipt" ] || [ -d "$receipt" ] || make_folder || say unable
    # Memory is lost in a reboot, and after that anybody could have made a folder of that name.
    [ ! -L "$receipt" ] || [ "$(stat -L -c %u -- "$receipt" 2>/dev/null)" = "$(id -u)" ] || say interrupted
    [ -e "$receipt/started" ] || say never-started
    [ -s "$receipt/status" ] || flock -w "$3" "$receipt/err" true || say running
fi

[ -s "$receipt/status" ] || say interrupted
echo "ended $(cat -- "$receipt/status")"
cat -- "$receipt/out"
cat -- "$receipt/err" >&2
