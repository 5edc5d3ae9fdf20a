#!/usr/bin/env bash
# A plugin waits for a request to its own site, which needs a second worker.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
inside tee -a /etc/hosts <<<"127.0.0.1 $SITE" >/dev/null
add_plugin "$PLUGIN" <<'PHP'
add_action( 'init', fn() => wp_remote_get( home_url( '/?warm=1' ), array( 'timeout' => 60 ) ) );
PHP
overwhelm 3 /

report site="$SITE" subject="$SITE"
