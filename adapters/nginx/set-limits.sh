#!/bin/bash
# Usage: set-limits.sh CONNECTIONS OPEN_FILES
source ./directives.sh
source ../lib/owner.sh

main=$(readlink -e -- "$(nginx_main_file)")
act_as_owner_of "$main"
((ACTOR == 0)) || die "$main does not belong to root"
files="1i worker_rlimit_nofile $2;"
! grep -qE '^[^#]*worker_rlimit_nofile\s' -- "$main" || files="s/^([^#]*worker_rlimit_nofile\s+)[0-9]+/\1$2/"
sed -i -E -e "s/^([^#]*worker_connections\s+)[0-9]+/\1$1/" -e "$files" -- "$main"
