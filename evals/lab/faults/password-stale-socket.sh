#!/usr/bin/env bash
# The shop asks for a password, and names a socket that is gone. No request has got far enough to fail.
# Fix: point fastcgi_pass at the pool's socket and reload nginx.
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

socket=/run/php/php8.2-fpm-shop.sock

inside tee /etc/nginx/shop.htpasswd <<<'guest:{PLAIN}guest' >/dev/null
inside sed -i -e "s|unix:${LISTEN[shop]}|unix:$socket|" \
    -e '/^    root /a\    auth_basic Staging;\n    auth_basic_user_file shop.htpasswd;' /etc/nginx/sites-available/shop.test
inside systemctl reload nginx
await 10 "shop.test to ask for a password" answers 401 shop.test

report site=shop.test socket="$socket" pool=shop
