#!/bin/bash
# Usage: restore-file.sh UNIT FILE_NAME ID
source ../lib/snapshots.sh

restore_file "$3" "$1-$2"
