#!/bin/bash
# Usage: check-evidence.sh DOMAIN ID
source ../lib/snapshots.sh

cd "$SNAPSHOTS/$2/$1.evidence" || exit
fields whole="$(truth sha256sum --check SHA256SUMS)" folder="$PWD"
