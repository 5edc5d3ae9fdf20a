#!/bin/bash
# Usage: restore-main-file.sh ID
source ../lib/snapshots.sh

restore_file "$1" nginx.conf
