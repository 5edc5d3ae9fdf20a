#!/usr/bin/env bash
# The volume of a site's uploads has five megabytes left.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
run_cron
leave_free 1000 5

report site="$SITE" subject="$CONTENT/uploads"
