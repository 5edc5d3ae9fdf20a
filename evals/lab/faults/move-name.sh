#!/usr/bin/env bash
# The site's name still leads to its old server, which no longer knows it.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
address=$(serve_elsewhere 'return 404;')

report site="$SITE" subject="$SITE" resolve="$SITE=$address"
