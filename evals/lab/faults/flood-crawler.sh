#!/usr/bin/env bash
# One crawler reads the archive faster than the pool can serve it.
# Layouts: pools apache proxy
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_site
robot=$(pick GreedyBot archive-spider SiteCrawler)
slow_requests "isset( \$_GET['paged'] )"
AGENT="Mozilla/5.0 (compatible; $robot/2.1)" overwhelm 16 '/?paged=@N@'

report site="$SITE" subject="$robot"
