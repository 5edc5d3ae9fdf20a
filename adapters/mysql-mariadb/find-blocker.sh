#!/bin/bash
# Usage: find-blocker.sh SCHEMA
source ./blockers.sh

require_connection
fields waiting="$(sql "SELECT COUNT(*) $(waiters "$1")")"
suspects "$1" | while read -r id user open; do item suspects id="$id" user="$user" in_transaction="$open"; done
