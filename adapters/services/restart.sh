#!/bin/bash
# Usage: restart.sh UNIT
source ../lib/base.sh

# After several quick failures, systemd refuses to try again until it is told to forget them.
systemctl reset-failed -- "$1" 2>/dev/null || true
systemctl restart -- "$1" 2>/dev/null || die "$1 did not start: see journalctl -u $1"
fields restarted=true
