#!/usr/bin/env bash
# A job in each request outlasts the pool's request_terminate_timeout.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
set_pool "$POOL" request_terminate_timeout 1s
restart_php
add_plugin "$PLUGIN" <<<'sleep( 20 );'
await_status "$(outage_status "$SITE")"
visit_site

report site="$SITE" subject=request_terminate_timeout
