#!/usr/bin/env bash
# A script spins on a host whose pools are too large as well.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
beside overcommit-pool
chiefly spin-process
