#!/usr/bin/env bash
# A copy as root left the uploads closed to PHP, so pages work and uploads fail.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
inside install -d -o root -g root -m 755 "$CONTENT/uploads"

report site="$SITE" subject="$CONTENT/uploads"
