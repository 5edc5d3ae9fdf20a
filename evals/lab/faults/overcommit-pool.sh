#!/usr/bin/env bash
# A pool allows more workers than the memory could hold.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
set_pool "$POOL" pm.max_children $(($(awk '$1 == "MemTotal:" { print $2 }' /proc/meminfo) / 1024))
restart_php
visit_site

report site="$SITE" subject="$POOL"
