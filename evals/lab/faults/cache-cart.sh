#!/usr/bin/env bash
# nginx caches the cart like any other page.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.facts.served_by == "nginx"'
run_cron
add_shop
add_must_use cart <<<"<?php if ( '/cart/' === \$_SERVER['REQUEST_URI'] ) exit( '<html>Your cart</html>' );"
cache_pages /var/cache/pages

report site="$SITE" subject=/cart/
