#!/bin/bash
# Turns one setting into a comment.
# Usage: comment-out.sh UNIT FILE_NAME LINE DIRECTIVE
source ./config.sh

find_config_file "$1" "$2"
[[ $(sed -n "$3p" -- "$CONFIG_FILE") =~ ^[[:space:]]*"$4"[[:space:]]*= ]] || die "line $3 of $CONFIG_FILE does not set $4"
sed -i --follow-symlinks -e "$3s/^/;/" -- "$CONFIG_FILE"
fields file="$CONFIG_FILE"
