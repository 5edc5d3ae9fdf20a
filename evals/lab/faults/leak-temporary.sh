#!/usr/bin/env bash
# A plugin leaves its temporary files behind.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
own_volume /var/tmp size=24m
pile_up "$PHP_USER" /var/tmp "$(pick php%06d magick-%d image-%d.tmp)"

report site="$SITE" subject=/var/tmp
