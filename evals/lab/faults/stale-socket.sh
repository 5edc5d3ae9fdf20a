#!/usr/bin/env bash
# The shop's virtual host names the socket of a PHP version that is gone. PHP-FPM runs.
# Fix: point fastcgi_pass at the pool's socket and reload nginx.
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

socket=/run/php/php8.2-fpm-shop.sock

inside sed -i "s|unix:${LISTEN[shop]}|unix:$socket|" /etc/nginx/sites-available/shop.test
inside systemctl reload nginx
await_502 shop "$socket failed (2: No such file or directory)"

report site=shop.test socket="$socket" pool=shop
