#!/usr/bin/env bash
# Someone stopped the container of the shop's PHP. Requests hang until nginx's container has forgotten its address.
# Fix: start it, and reload nginx.
# Layouts: compose
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"
source "$LAB/lib/compose.sh"

compose shop stop php
[[ $(status_of "$SITE" / --max-time 2) != 200 ]] || die "$SITE still answers"

report site="$SITE" subject=shop-php-1
