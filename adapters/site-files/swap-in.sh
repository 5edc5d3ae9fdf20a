#!/bin/bash
# Usage: swap-in.sh DOMAIN ID
source ./swap.sh
source ../lib/systemd.sh

await_boot
find_work "$2" "$1" || die "nothing has been staged for $1"
move_items forth
fields kept="$WORK/old"
