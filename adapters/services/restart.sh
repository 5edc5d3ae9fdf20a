#!/bin/bash
# Usage: restart.sh UNIT
source ./database-config.sh

database_config_passes "$1" || die "$1 rejects its configuration, so it was left as it is"
# After several quick failures, systemd refuses to try again until it is told to forget them.
systemctl reset-failed -- "$1" 2>/dev/null || true
systemctl restart -- "$1" 2>/dev/null || die "$1 did not start: see journalctl -u $1"
fields restarted=true
