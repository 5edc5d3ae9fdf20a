#!/bin/bash
# Usage: read-state.sh CONTAINER
source ./times.sh

require_container "$1"
fields running="$(truth is_up "$1")" state="${ABOUT[$1,state]/#stopped/exited}" status="${ABOUT[$1,status]}" \
    out_of_memory="${ABOUT[$1,out_of_memory]}" restarts="${ABOUT[$1,restarts]}" changed_at="$(changed_at "$1")"
