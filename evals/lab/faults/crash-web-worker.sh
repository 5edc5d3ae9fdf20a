#!/usr/bin/env bash
# The web server's workers keep dying of a segmentation fault. The signal comes from a loop, in place of a faulty
# module.
# Layouts: pools apache
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
inside systemd-run --quiet --property=RuntimeMaxSec=600 sh -c \
    "while sleep 1; do pkill -SEGV --newest --uid www-data --exact $WEB_UNIT; done"
sleep 5

report site="$SITE" subject="${WEB_UNIT%2}"
