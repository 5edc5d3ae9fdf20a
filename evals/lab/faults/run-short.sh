#!/usr/bin/env bash
# Staged: the host seems to have hardly any memory left, and nothing on it is large enough to blame.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

printf '%s: %s kB\n' MemTotal 2000000 MemAvailable 60000 SwapTotal 0 SwapFree 0 | inside tee /run/meminfo >/dev/null
inside mount --bind /run/meminfo /proc/meminfo
inside redis-cli setrange small 8000000 x >/dev/null
# shellcheck disable=SC2016 # It is Perl.
start_job nobody perl -e '$kept = "x" x 15e6; sleep 600'
sleep 1

report subject=memory
