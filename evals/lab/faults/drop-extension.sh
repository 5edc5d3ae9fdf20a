#!/usr/bin/env bash
# An extension is off for PHP-FPM, though the command line still has it.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
extension=$(pick ctype mysqli exif)
add_plugin "$PLUGIN" <<'PHP'
ctype_digit( '1' );
exif_tagname( 256 );
PHP
inside phpdismod -v "$PHP" -s fpm "$extension"
restart_php
await_status 500

report site="$SITE" subject="$extension"
