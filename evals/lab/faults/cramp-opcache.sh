#!/usr/bin/env bash
# OPcache has room for fewer scripts than WordPress itself has.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
inside tee "/etc/php/$PHP/fpm/conf.d/99-tuning.ini" <<<'opcache.max_accelerated_files = 200' >/dev/null
restart_php
visit_site

report site="$SITE" subject=opcache.max_accelerated_files
