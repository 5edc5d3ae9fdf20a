#!/usr/bin/env bash
# A scanner asks for files that do not exist, and WordPress answers each.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.facts.served_by == "nginx"'

slow_requests "str_contains( \$_SERVER['REQUEST_URI'], '/old' )" 404
overwhelm 16 '/old@N@/.env' '/old@N@/backup.sql' '/old@N@/admin/'

report site="$SITE" subject="$SITE"
