#!/usr/bin/env bash
# A robot tests cards in a shop that also keeps expired sessions.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
beside keep-sessions
chiefly test-cards
