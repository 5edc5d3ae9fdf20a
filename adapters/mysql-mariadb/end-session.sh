#!/bin/bash
# Usage: end-session.sh SCHEMA SESSION
source ./blockers.sh

require_connection
suspects "$1" | cut -f 1 | grep -x "$2" >/dev/null || die "session $2 no longer holds anything up"
sql "KILL CONNECTION $2"
