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

if [ "$1" = run ]; then
    shift 2
    { (umask 077 && mkdir -p -- "$receipts") && command exec 9>>"$receipt.lock" && flock 9; } || say unable
    # If the folder is there, a recall has given this command up, and it must not start late.
    mkdir -- "$receipt" || say unable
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
    mkdir -p -- "$receipt" || say unable
    [ -e "$receipt/started" ] || say never-started
    [ -s "$receipt/status" ] || flock -w "$3" "$receipt/err" true || say running
fi

[ -s "$receipt/status" ] || say interrupted
echo "ended $(cat -- "$receipt/status")"
cat -- "$receipt/out"
cat -- "$receipt/err" >&2
