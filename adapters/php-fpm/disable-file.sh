#!/bin/bash
# Renames a pool's file, so that PHP-FPM no longer reads it.
# Usage: disable-file.sh UNIT FILE_NAME
source ./config.sh

find_config_file "$1" "$2"
[[ $CONFIG_FILE != "$FPM_CONFIG" ]] || die "$CONFIG_FILE is the main file of $1"
[[ ! -e $CONFIG_FILE.disabled ]] || die "$CONFIG_FILE.disabled is in the way"
mv -T -- "$CONFIG_FILE" "$CONFIG_FILE.disabled"
fields file="$CONFIG_FILE.disabled"
