#!/usr/bin/env bash
# A botnet tries passwords faster than the pool can refuse them.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
page=$(pick wp-login.php xmlrpc.php)
slow_requests "'POST' === \$_SERVER['REQUEST_METHOD']"
METHOD=POST overwhelm 16 "/$page"

report site="$SITE" subject="$page"
