#!/usr/bin/env bash
# Nothing is wrong yet: a large volume is 99% full with room for many uploads, and two messages wait to be sent.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
run_cron
leave_free 3000 25
queue_mail 2

report site="$SITE"
