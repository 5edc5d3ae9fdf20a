#!/usr/bin/env bash
# A plugin fails, on a site whose autoloaded options are bloated too.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
beside bloat-autoload
chiefly plugin-error
