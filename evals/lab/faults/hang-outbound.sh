#!/usr/bin/env bash
# A plugin calls a licence server on each page, and that server never answers.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
port=$(pick 8743 9400 7021)
if [[ $(pick never-accepts drops-packets) == drops-packets ]]; then
    inside iptables --append INPUT --protocol tcp --dport "$port" --jump DROP
fi
# It listens and never accepts, so each connection waits in the queue.
inside systemd-run --quiet --property=RuntimeMaxSec=600 php -r \
    "set_time_limit(0); \$keep = stream_socket_server('tcp://127.0.0.9:$port', \$n, \$m, 12, stream_context_create(['socket' => ['backlog' => 500]])); sleep(600);"
inside sed -i /WP_HTTP_BLOCK_EXTERNAL/d "$CONFIG"
add_plugin "$PLUGIN" <<PHP
add_action( 'init', fn() => wp_remote_get( 'http://127.0.0.9:$port/licence', array( 'timeout' => 60 ) ) );
PHP
overwhelm 3 /

report site="$SITE" subject="127.0.0.9:$port"
