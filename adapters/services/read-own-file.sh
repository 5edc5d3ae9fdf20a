#!/bin/bash
# Usage: read-own-file.sh FILE
source ../lib/base.sh

fields has_folder="$(truth test -d "${1%/*}")"
[[ ! -e $1 ]] || while IFS= read -r line; do fields lines="$line"; done <"$1"
