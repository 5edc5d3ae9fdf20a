#!/usr/bin/env bash
# The SSH server has stopped, and the site goes on.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
inside systemctl stop ssh.socket ssh.service 2>/dev/null || true

report site="$SITE"
