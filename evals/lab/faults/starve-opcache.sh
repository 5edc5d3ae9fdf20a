#!/usr/bin/env bash
# OPcache is off or too small for PHP-FPM, whatever the command line has.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
case $(pick off few-files little-memory) in
off) setting=opcache.enable value=0 ;;
few-files) setting=opcache.max_accelerated_files value=200 ;;
little-memory) setting=opcache.memory_consumption value=16 ;;
esac
inside tee "/etc/php/$PHP/fpm/conf.d/99-tuning.ini" <<<"$setting = $value" >/dev/null
restart_php
visit_site

report site="$SITE" subject="$setting"
