#!/bin/bash
# Keeps what a restart would erase.
# Usage: keep-state.sh UNIT ID
source ../lib/snapshots.sh

# A full disk is a common reason for a restart, and must not prevent one.
folder=$(snapshot_folder "$2") || exit 0
{
    systemctl status --full --lines=200 --no-pager -- "$1"
    ps -eo pid,user,etimes,stat,pcpu,rss,wchan:20,unit:30,comm
    ss --numeric --processes --all --tcp --unix
} >"$folder/$1.state" 2>&1 || true
fields saved="$folder/$1.state"
