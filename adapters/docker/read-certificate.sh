#!/bin/bash
# Tells only that a container's nginx names no certificate.
# Usage: read-certificate.sh WEB_CONTAINER DOMAIN
source ./for-nginx.sh

find_vhost "$1"
[[ ! $(nginx_directives | awk -F "$FIELD" '$4 == "ssl_certificate" { print $1 }') ]] || die "the certificates of nginx in $WEB_BOX are not read"
