#!/usr/bin/env bash
# WordPress's home has gained a www, which the web server takes off again.
# Layouts: apache pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_pooled_where '.facts.served_by + .domain | IN("nginxblog.test", "apacheshop.test")'
sql "UPDATE ${PREFIX}options SET option_value = 'http://www.$SITE' WHERE option_name IN ('home', 'siteurl')"
await_status 301

report site="$SITE" subject="$SITE"
