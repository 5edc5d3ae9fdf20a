#!/usr/bin/env bash
# One site's visitors ask for a page that takes much CPU.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
add_must_use chart <<<"<?php if ( isset( \$_GET['chart'] ) ) exit( password_hash( 'x', PASSWORD_BCRYPT, array( 'cost' => 12 ) ) );"
set_pool "$POOL" pm.max_children 60
restart_php
start_traffic 4 "$SITE" '/?chart=1'
sleep 4

report site="$SITE" subject="$SITE"
