#!/bin/bash
# Groups what PHP and the web servers have logged about a site.
# Usage: read-errors.sh DOMAIN SINCE UNTIL
source ./site-logs.sh
source ./errors.sh

open_logs "$1"
site_entries "$2" "$3" | group_errors
