#!/bin/bash
# Usage: save-main-file.sh ID
source ./directives.sh
source ../lib/snapshots.sh

save_file "$1" nginx.conf "$(nginx_main_file)"
