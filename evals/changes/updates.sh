# shellcheck shell=bash disable=SC2016 # The quoted code is PHP's, or the host's.
# Updates that land, and updates that must be taken back.

# With this, only a reset inside PHP-FPM lets a visitor see new code.
stop_rereading_code() {
    lab shell sh -c 'for folder in /etc/php/*/fpm/conf.d; do echo opcache.validate_timestamps=0 >"$folder/99-stale.ini"; done
        systemctl restart "php*-fpm.service"'
}

install_gallery() {
    pack old gallery 1.0 "${1-}" && install_packed gallery
    page / >/dev/null
    BEFORE=$(files)
}

# Usage: expect_as_before WHAT ENDING
expect_as_before() {
    expect "$1: it ends as it should" "$(ending)" "$2"
    expect "$1: the files are identical, with no .maintenance" "$(files)" "$BEFORE"
    expect "$1: the site serves" "$(page "/?$RANDOM") $(page /wp-login.php)" '200 whole 200 whole'
}

scene_good() {
    local plan
    stop_rereading_code
    install_gallery
    pack new gallery 2.0 'add_action("admin_init", fn() => update_option("gallery_db_version", "2")); if (isset($_GET["new"])) exit(http_response_code(202) ? "" : "");'
    report run safe-plugin-update --site "$SITE" --set package=/root/new.zip --dry-run
    expect 'a dry run gives the decision and changes nothing' "$(said '.changes[0].decision.verdict') $(files)" "ask $BEFORE"

    change safe-plugin-update package=/root/new.zip
    plan=$(said .workplan.id)
    expect 'a good update lands' "$(ending) $(version_of gallery)" 'done validated: * 2.0'
    expect 'visitors get the new code' "$(page '/?new')" 202
    expect 'its migration is run and reported' "$(cat "$WORK/story")" '*gallery_db_version went from nothing to 2*'

    as_owner touch "$ROOT/wp-content/plugins/gallery/patch.php"
    approving workplan rollback "$plan"
    expect 'a rollback is refused once somebody has edited the plugin' "$(ending)" 'failed not_made: *has changed since*'
    as_owner rm "$ROOT/wp-content/plugins/gallery/patch.php"
    approving workplan rollback "$plan"
    expect_as_before 'a rollback' 'done validated: *'
}

# The new version takes an order and an upload before it fails, as a customer might in those seconds.
scene_bad() {
    local name code trade='if (!get_option("traded")) { update_option("traded", 1);
        $GLOBALS["wpdb"]->insert($GLOBALS["wpdb"]->posts, ["post_type" => "shop_order", "post_title" => "late"]);
        @mkdir(WP_CONTENT_DIR . "/uploads"); touch(WP_CONTENT_DIR . "/uploads/late.jpg"); }'
    stop_rereading_code
    install_gallery 'add_action("wp_enqueue_scripts", fn() => wp_enqueue_style("gallery", plugins_url("style-1.0.css", __FILE__)));'
    while IFS='|' read -r -u 3 name code; do
        pack new gallery 2.0 "$trade $code"
        change safe-plugin-update plugin=gallery package=/root/new.zip
        expect_as_before "$name" 'failed undone: *'
    done 3<<'CASES'
a fatal error on every page|missing();
a fatal error on the login page only|add_action("login_init", fn() => missing());
a fatal error after the headers|add_action("wp_footer", function () { while (ob_get_level()) ob_end_flush(); flush(); missing(); });
a fatal error after the whole page|if (PHP_SAPI != "cli") add_action("shutdown", fn() => missing());
a stylesheet that is gone|add_action("wp_enqueue_scripts", fn() => wp_enqueue_style("gallery", plugins_url("style-1.0.css", __FILE__)));
CASES
    expect 'an order and an upload made after the snapshot survive' \
        "$(sql "SELECT post_title FROM ${PREFIX}posts WHERE post_type = 'shop_order'") $(lab shell ls "$ROOT/wp-content/uploads")" 'late *late.jpg*'

    lab shell sh -c 'truncate --size=-200 /root/new.zip'
    change safe-plugin-update package=/root/new.zip
    expect_as_before 'a zip that is cut short' 'failed not_made: *damaged*'
    pack new gallery 2.0
    lab shell sed -i 's/p {}/q {}/' /root/new.zip
    change safe-plugin-update package=/root/new.zip
    expect_as_before 'a zip with a spoilt file' 'failed not_made: *damaged*'

    pack new gallery 2.0
    change safe-plugin-update package=/root/new.zip 'checks=/ No such words'
    expect_as_before 'a site that fails its own check already' 'failed not_made: *broken already*lacks the text*'

    # This cache answers whatever the query and the cookies are, and has a key by which no purge can know the site.
    lab shell sh -c 'echo "fastcgi_cache_path /var/cache/pages keys_zone=pages:1m; fastcgi_cache_key x\$server_port\$uri\$arg_p;
        fastcgi_ignore_headers Cache-Control Expires Set-Cookie;" >/etc/nginx/conf.d/cache.conf
        sed -i "/fastcgi_pass/a fastcgi_cache pages; fastcgi_cache_valid 200 1h;" "$0" && systemctl reload nginx && sleep 1' "$(truth '.sites[0].facts.vhost')"
    pack new gallery 2.0 'add_action("template_redirect", fn() => wp_die("Broken"));'
    change safe-plugin-update package=/root/new.zip
    expect_as_before 'an error that logs nothing, behind a warm page cache' 'failed undone: *POST / answers 500*'
    pack new gallery 2.0 'add_action("template_redirect", fn() => missing());'
    change safe-plugin-update package=/root/new.zip
    expect_as_before 'a fatal error behind a warm page cache' 'failed undone: *'
}

# The site's neighbour serves the packages.
scene_offers() {
    local slug offers=''
    for slug in gallery gallery-extras forms held; do
        pack old "$slug" 1.0 '' "$([[ $slug != gallery-extras ]] || echo 'Requires Plugins: gallery')" && install_packed "$slug"
        pack "$slug" "$slug" 2.0
        lab shell cp "/root/$slug.zip" "$(truth '.sites[1].path')/"
        offers+="'$slug/$slug.php' => (object) ['new_version' => '2.0', 'package' => 'http://$(truth '.sites[1].domain')/$slug.zip?key=LABSECRET'],"
    done
    lab shell sh -c "echo '127.0.0.1 $(truth '.sites[1].domain')' >>/etc/hosts"
    sql "REPLACE INTO ${PREFIX}options (option_name, option_value) VALUES ('_site_transient_update_plugins',
        '$(lab shell php -r "echo serialize((object) ['last_checked' => time(), 'response' => [$offers]]);")')"
    quietly wpdoctor own run discover-wordpress-sites --all
    expect 'the offers are listed' "$(wpdoctor own update list --json | jq --raw-output '[.[].name] | sort | join(" ")')" 'forms gallery gallery-extras held'

    change safe-plugin-update plugin=gallery
    expect 'an add-on moves with its parent' "$(version_of gallery) $(version_of gallery-extras) $(version_of forms)" '2.0 2.0 1.0'
    echo "overrides: [{ sites: [$SITE], set: { hold: [held] } }]" >"$WORK/rules.yaml"
    quietly wpdoctor own rules set "$WORK/rules.yaml"
    change safe-plugin-update plugin=all
    expect 'all leaves out what is held' "$(version_of forms) $(version_of held)" '2.0 1.0'
    expect 'the list follows' "$(wpdoctor own update list --json | jq --raw-output '[.[].name] | join(" ")')" held
    change safe-plugin-update plugin=galery
    expect 'a slip is named' "$(ending)" 'failed not_made: *galery is not installed*'
    expect 'no licence key is kept' "$(grep -rl LABSECRET "$WORK/data/own" || true)" ''
}

scene_disk() {
    install_gallery
    lab shell sh -ec 'cp -a "$0" /root/copy; mount -t tmpfs -o size=$(($(du -sm "$0" | cut -f 1) + 40))m site "$0"; cp -a /root/copy/. "$0"
        cp -a /home/doctor /root/home; mount -t tmpfs -o size=8m home /home/doctor; cp -a /root/home/. /home/doctor' "$ROOT"
    pack new gallery 2.0 '' '' 12000
    change safe-plugin-update package=/root/new.zip
    expect_as_before 'a package that the disk has no room for' 'failed not_made: *MiB free*'

    # The login's own disk, which holds the receipts, fills too.
    lab shell sh -c 'install -m 666 /dev/null /home/doctor/filler && chmod 711 /home/doctor'
    pack new gallery 2.0 '@mkdir(WP_CONTENT_DIR . "/uploads");
        foreach ([WP_CONTENT_DIR . "/uploads/filler", "/home/doctor/filler"] as $file) {
            if (PHP_SAPI != "cli") while (@file_put_contents($file, str_repeat("x", 4096), FILE_APPEND));
        }
        if (PHP_SAPI != "cli") missing();'
    change safe-plugin-update package=/root/new.zip
    expect 'both disks were full' "$(lab shell df --output=avail /home/doctor "$ROOT" | xargs)" 'Avail ? *'
    expect_as_before 'a disk that fills after the swap' 'failed undone: *'
}

# Packs the site's own WordPress as a later version. Usage: pack_core NAME [PHP]
pack_core() {
    lab shell sh -ec 'rm -rf /root/pack; mkdir -p /root/pack/wordpress; cd /root/pack/wordpress
        cp -rL "$0"/wp-admin "$0"/wp-includes "$0"/*.php .; rm -f wp-config.php; echo "<?php" >wp-new.php
        sed -i -E "s/^(.wp_version = ).*/\1'"'99.1'"';/; s/^(.wp_db_version = ).*/\199999;/" wp-includes/version.php
        echo "$1" >>wp-includes/version.php' "$ROOT" "${2-}"
    zip_up "$1" /root/pack
}

scene_core() {
    local theme
    install_gallery
    pack_core new 'if (isset($_GET["rest_route"])) missing();'
    change safe-core-update package=/root/new.zip
    expect_as_before 'a core update that breaks the REST API' 'failed undone: *db_version went from*'
    pack_core new
    change safe-core-update package=/root/new.zip
    expect 'a core update lands, and upgrades the database' \
        "$(ending) $(sql "SELECT option_value FROM ${PREFIX}options WHERE option_name = 'db_version'")" 'done validated: *99.1* 99999'

    theme=$(sql "SELECT option_value FROM ${PREFIX}options WHERE option_name = 'stylesheet'")
    lab shell sh -ec 'rm -rf /root/pack; mkdir /root/pack; cp -rL "$0" /root/pack; sed -i "s/^\( *\** *Version:\).*/\1 77.0/" /root/pack/*/style.css' \
        "$ROOT/wp-content/themes/$theme"
    zip_up new /root/pack
    change safe-theme-update package=/root/new.zip
    expect 'a theme update lands' "$(ending) $(page /)" 'done validated: *77.0* 200 whole'
}

scene_refusals() {
    for SITE in $(truth '.sites[] | select(.facts.managed_by).domain'); do
        change safe-plugin-update plugin=all
        expect "$SITE, which another tool owns, is refused" "$(ending)" 'failed not_made: *owns the files*'
    done
}
