#!/usr/bin/env bash
# The web server allows fewer connections or files than its ordinary visitors need.
# Layouts: pools apache
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
set_pool "$POOL" pm.max_children 20
restart_php
slow_requests "isset( \$_GET['basket'] )"
if [[ $WEB_UNIT == apache2 ]]; then
    limit=MaxRequestWorkers said=$limit remediable=false
    inside sed -i -E 's/^(\s*(MaxRequestWorkers|StartServers|M..SpareServers))\s.*/\1 3/' /etc/apache2/mods-enabled/mpm_prefork.conf
elif [[ $(pick connections open-files) == connections ]]; then
    limit=worker_connections said=$limit
    inside sed -i -E 's/worker_connections [0-9]+/worker_connections 12/; s/worker_processes auto/worker_processes 1/' /etc/nginx/nginx.conf
else
    limit='open files' said='Too many open files'
    inside sed -i -E 's/worker_processes auto/worker_processes 1; worker_rlimit_nofile 28/' /etc/nginx/nginx.conf
fi
inside systemctl restart "$WEB_UNIT"
start_traffic 14 "$SITE" '/?basket=1'
await 30 "$WEB_UNIT to reach its limit" inside grep --quiet --recursive "$said" "/var/log/$WEB_UNIT"
sleep 3

report site="$SITE" subject="$limit"
