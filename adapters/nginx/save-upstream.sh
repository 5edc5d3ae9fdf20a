#!/bin/bash
# Usage: save-upstream.sh DOMAIN ID
source ./passes.sh
source ../lib/snapshots.sh

find_passes "$1"
save_file "$2" "nginx-$1" "$PASS_FILE"
