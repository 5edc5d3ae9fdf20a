#!/usr/bin/env bash
# nginx itself redirects the shop's front page, and names a socket that is gone.
# Fix: point fastcgi_pass at the pool's socket and reload nginx.
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

socket=/run/php/php8.2-fpm-shop.sock

inside sed -i -e "s|unix:${LISTEN[shop]}|unix:$socket|" \
    -e '/^    root /a\    location = / { return 302 /en/; }' /etc/nginx/sites-available/shop.test
inside systemctl reload nginx
await 10 "shop.test to redirect" answers 302 shop.test

report site=shop.test socket="$socket" pool=shop
