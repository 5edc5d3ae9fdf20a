#!/usr/bin/env bash
# Two sites keep their object caches under the same keys, so one shows the other's pages.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.domain == "shop.test"'
(find_site odd.test && use_redis)
put_file "$CONTENT/object-cache.php" <"$LAB/lib/object-cache.php"
inside curl --silent --header "Host: $SITE" http://127.0.0.1/ | grep odd.test >/dev/null || die "$SITE does not show the other site"

report site="$SITE" subject=odd.test
