#!/usr/bin/env bash
# Somebody stopped the database server, or restarted it with a setting that it does not know.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
unit=$(site_truth "$SITE" .database.flavour).service
inside systemctl stop "$unit"
if [[ $(pick stopped misspelt) == misspelt ]]; then
    inside tee /etc/mysql/conf.d/tuning.cnf <<<$'[mysqld]\nmax_conections = 300' >/dev/null
    ! inside systemctl start "$unit" 2>/dev/null || die "$unit started despite the fault"
    remediable=false
fi
await_status 500

report site="$SITE" subject="$unit"
