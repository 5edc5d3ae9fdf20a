#!/usr/bin/env bash
# Nothing is wrong. A plugin in the shop's volume has a good and a broken new version in /root, and OPcache never looks at
# a file again.
# Layouts: compose
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"
source "$LAB/lib/compose.sh"

inside docker exec shop-php-1 sh -c 'echo opcache.validate_timestamps=0 >/usr/local/etc/php/conf.d/stale.ini && kill -USR2 1'
add_shop_plugin gallery </dev/null
# shellcheck disable=SC2016 # PHP's variables.
for code in 'good:if (isset($_GET["new"])) exit(http_response_code(202) ? "" : "");' 'broken:add_action("template_redirect", fn() => missing());'; do
    in_shop php -r '$zip = new PharData("/tmp/new.zip");
        $zip["gallery/gallery.php"] = "<?php\n/*\n * Plugin Name: Gallery\n * Version: 2.0\n */\n$argv[1]";
        readfile("/tmp/new.zip"); unlink("/tmp/new.zip");' "${code#*:}" | inside tee "/root/${code%%:*}.zip" >/dev/null
done
await_status 200

report site="$SITE"
