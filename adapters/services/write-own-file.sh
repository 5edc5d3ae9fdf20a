#!/bin/bash
# Writes one of WPDoctor's own configuration files, or with no lines removes it.
# Usage: write-own-file.sh FILE LINE...
source ../lib/owner.sh

act_as_owner_of "${1%/*}"
((ACTOR == 0)) || die "${1%/*} does not belong to root"
if (($# == 1)); then
    rm -f -- "$1"
else
    # Wildcards skip a hidden name, so a half-written draft is never read as configuration.
    printf '%s\n' "${@:2}" | install -m 644 /dev/stdin "${1%/*}/.wpdoctor-draft"
    sync -- "${1%/*}/.wpdoctor-draft"
    mv -f -- "${1%/*}/.wpdoctor-draft" "$1"
fi
