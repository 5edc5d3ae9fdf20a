#!/usr/bin/env bash
# One warning has filled a large log, on a disk with room. It was last written two minutes ago.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

repeat_warning /var/log/import.log 120M '2 minutes ago'

report subject=/var/log/import.log
