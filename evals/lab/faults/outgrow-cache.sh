#!/usr/bin/env bash
# nginx's page cache may grow larger than its volume.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.facts.served_by == "nginx"'
own_volume /var/cache/pages size=16m
folder=/var/cache/pages/$(pick site fastcgi)
cache_pages "$folder"
add_must_use feed <<<"<?php if ( isset( \$_GET['feed'] ) ) exit( str_repeat( 'x', 500000 ) );"
inside curl --silent --output /dev/null --header "Host: $SITE" 'http://127.0.0.1/?feed=[1-40]' >/dev/null || true

report site="$SITE" subject="$folder"
