#!/bin/bash
# Usage: start.sh UNIT
source ./config.sh

load_fpm "$1"
test_fpm_config >/dev/null || die "$FPM_BINARY --test rejects the configuration"

# After several quick failures, systemd refuses to try again until it is told to forget them.
[[ ${UNIT[ActiveState]} != failed ]] || systemctl reset-failed -- "$1"
systemctl start -- "$1" 2>/dev/null || die "$1 did not start: see journalctl -u $1"
fields started=true
