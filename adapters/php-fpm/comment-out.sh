#!/bin/bash
# Turns one line into a comment.
# Usage: comment-out.sh UNIT FILE_NAME LINE
source ./config.sh

find_config_file "$1" "$2"
sed -i --follow-symlinks -e "$3s/^/;/" -- "$CONFIG_FILE"
fields file="$CONFIG_FILE"
