#!/usr/bin/env bash
# Nothing is wrong with the site, but there is an expired .maintenance, a neighbour that fails, and visitors who write
# fake errors into the logs.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
((SEED)) || add_noise
expired_flag
failing_neighbour
broken_idle_plugin

report site="$SITE"
