#!/usr/bin/env bash
# The CDN before the site rejects the origin's certificate.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
address=$(serve_elsewhere 'add_header CF-Ray 8f2c always; return 526;')

report site="$SITE" subject="nginx" resolve="$SITE=$address"
