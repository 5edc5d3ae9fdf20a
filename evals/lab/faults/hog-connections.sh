#!/usr/bin/env bash
# A reporting job leaks connections, until the database has none left.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
user=$(pick reports bi_sync exporter)
sql "CREATE USER $user@localhost; SET GLOBAL max_connections = 12"
for _ in {1..12}; do
    inside systemd-run --quiet --property=RuntimeMaxSec=600 sh -c "sleep 600 | mariadb --no-defaults --user=$user"
done
await_status 500
sleep 10

report site="$SITE" subject="$user"
