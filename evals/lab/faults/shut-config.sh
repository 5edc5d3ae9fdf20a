#!/usr/bin/env bash
# A restore as root left wp-config.php, or the whole site, closed to PHP.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
path=$CONFIG status=500
[[ $(pick config-file whole-site) == config-file ]] || path=$ROOT status=
inside chown root: "$path"
inside chmod go= "$path"
restart_php
[[ ! $status ]] || await_status "$status"
visit_site

report site="$SITE" subject="$path"
