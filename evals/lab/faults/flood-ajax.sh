#!/usr/bin/env bash
# Open tabs poll faster than the pool can answer.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
name=$(pick admin-ajax.php get_refreshed_fragments) path=/wp-admin/admin-ajax.php
[[ $name == admin-ajax.php ]] || path="/?wc-ajax=$name"
slow_requests "'POST' === \$_SERVER['REQUEST_METHOD']"
METHOD=POST overwhelm 16 "$path"

report site="$SITE" subject="$name"
