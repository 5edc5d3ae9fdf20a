#!/usr/bin/env bash
# Next to no memory is free, because the kernel has lent it to the page cache. The figures are written by hand.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
printf '%s: %s kB\n' MemTotal 8000000 MemFree "$(pick 41000 9000)" MemAvailable 5600000 Cached 5500000 SwapTotal 0 SwapFree 0 |
    inside tee /run/meminfo >/dev/null
inside mount --bind /run/meminfo /proc/meminfo

report site="$SITE"
