#!/bin/sh
# Like the official image, it fills an empty volume with WordPress.
set -e
[ -e /var/www/html/index.php ] || cp -a /usr/src/wordpress/. /var/www/html
exec /usr/sbin/php-fpm@PHP@ --nodaemonize --prefix /usr/local --fpm-config /usr/local/etc/php-fpm.conf "$@"
