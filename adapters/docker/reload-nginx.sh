#!/bin/bash
# Usage: reload-nginx.sh CONTAINER
source ./for-nginx.sh

load_vhosts
[[ $(records vhost) ]] || die "no virtual host in $WEB_BOX runs PHP"
require_up "$WEB_BOX"
# Its complaint can quote a secret.
docker exec "$WEB_BOX" nginx -c "$(nginx_main_file)" -t &>/dev/null || die "nginx -t rejects the configuration in $WEB_BOX"
docker exec "$WEB_BOX" nginx -c "$(nginx_main_file)" -s reload &>/dev/null || die "nginx in $WEB_BOX could not be told to reload"
fields reloaded=true
