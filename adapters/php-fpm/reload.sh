#!/bin/bash
# Usage: reload.sh UNIT
source ./config.sh

load_fpm "$1"
# A reload with a broken file takes every pool down.
test_fpm_config >/dev/null || die "$FPM_BINARY --test rejects the configuration"
systemctl reload-or-restart -- "$1"

# The reload is only a signal, and returns before PHP-FPM has acted on it.
sleep 2
systemctl is-active --quiet -- "$1" || die "$1 did not survive the reload: see journalctl -u $1"
fields reloaded=true
