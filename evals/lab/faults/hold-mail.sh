#!/usr/bin/env bash
# The mail relay is gone. PHP hands its messages over without an error, and they pile up.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
queue_mail 8

report site="$SITE" subject=postfix
