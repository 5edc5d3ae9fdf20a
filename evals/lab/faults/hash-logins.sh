#!/usr/bin/env bash
# Each login attempt costs a password hash, and together they take the CPU.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
page=$(pick xmlrpc.php wp-login.php)
add_must_use hashes <<<"<?php if ( 'POST' === \$_SERVER['REQUEST_METHOD'] ) exit( password_hash( 'x', PASSWORD_BCRYPT, array( 'cost' => 12 ) ) );"
METHOD=POST start_traffic 6 "$SITE" "/$page"
sleep 8

report site="$SITE" subject="$page"
