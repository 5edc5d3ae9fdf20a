#!/usr/bin/env bash
# The database refuses a site whose certificate is about to expire too.
# Layouts: pools proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.facts.served_by == "nginx"'
beside age-certificate
chiefly change-password
