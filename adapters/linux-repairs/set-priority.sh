#!/bin/bash
# Sets the priority of a program's whole job, which is its process group: the rest of its pipeline, and the script that
# starts it again.
# Usage: set-priority.sh PROGRAM USER NICE
source ../lib/base.sh

# A script goes by its own name, which is an argument of its interpreter.
groups=$(ps -ww -U "$2" -o pgid=,comm=,args= | PROGRAM=$1 OWN=$(ps -o pgid= -p $$) awk '$1 > 1 && $1 != ENVIRON["OWN"] + 0 {
    for (i = 2; i <= 4; i++) { sub(/.*\//, "", $i); if ($i == ENVIRON["PROGRAM"]) { print $1; next } } }' | sort -u)
[[ $groups ]] || die "$2 no longer runs $1"
for group in $groups; do
    renice --priority "$3" --pgrp "$group" >/dev/null
    ionice --class $(($3 == 19 ? 3 : 0)) --pgid "$group"
done
