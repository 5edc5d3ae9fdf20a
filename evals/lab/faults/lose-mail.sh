#!/usr/bin/env bash
# A form sends mail, and the host has no sendmail, or a Postfix whose relay is gone.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
transport=/usr/sbin/sendmail
if [[ $(pick no-sendmail dead-relay) == dead-relay ]]; then
    transport=postfix
    install_spare postfix
    inside postconf 'relayhost = [127.0.0.9]:2525'
    inside systemctl restart postfix
else
    set_pool "$POOL" catch_workers_output yes
    restart_php
fi
add_plugin "$PLUGIN" <<'PHP'
add_action( 'init', fn() => isset( $_GET['contact'] ) && wp_mail( 'customer@mail.test', 'A message', 'Hello' ) );
PHP
visit_site '/?contact=1'
visit_site '/?contact=2'
sleep 2

report site="$SITE" subject="$transport"
