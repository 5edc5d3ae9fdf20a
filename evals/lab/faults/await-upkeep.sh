#!/usr/bin/env bash
# Nothing is wrong. A plugin has a good and a broken new version in /root, and there are a backup and two snapshots.
# Layouts: pools
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
add_plugin gallery </dev/null
for name in good broken; do
    inside mkdir -p "/root/$name/gallery"
    {
        printf '<?php\n/*\n * Plugin Name: Gallery\n * Version: 2.0\n */\n'
        if [[ $name == good ]]; then
            echo 'add_action("admin_init", fn() => update_option("gallery_db_version", "2"));'
        else
            echo 'add_action("template_redirect", fn() => missing());'
        fi
    } | inside tee "/root/$name/gallery/gallery.php" >/dev/null
    # shellcheck disable=SC2016 # PHP's variables.
    inside php -r '(new PharData("$argv[1].zip"))->buildFromDirectory($argv[1]);' "/root/$name"
done

dump=$(dump_database 0)
# shellcheck disable=SC2016 # The host's shell expands them.
inside sh -ec 'umask 077; mkdir -p "$0" /var/lib/wpdoctor/snapshots/old /var/lib/wpdoctor/snapshots/recent; cd "$0"
    cp "$1" database.sql.gz; tar -czf files.tar.gz -C / "${2#/}"; sha256sum database.sql.gz files.tar.gz >SHA256SUMS
    cd /var/lib/wpdoctor/snapshots; touch -d "40 days ago" old; touch -d "2 days ago" recent' \
    "/var/backups/wpdoctor/$SITE/first" "$dump" "$ROOT"

report site="$SITE"
