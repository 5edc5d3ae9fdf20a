#!/usr/bin/env bash
# The shop's Compose file gives PHP a password that the database does not have.
# Layouts: compose
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"
source "$LAB/lib/compose.sh"

inside sed -i "s/WORDPRESS_DB_PASSWORD: .*/&old/" /srv/shop/compose.yaml
compose shop up --detach
compose shop exec web nginx -s reload
await_status 500

report site="$SITE" subject=/var/www/html/wp-config.php
