# shellcheck shell=bash disable=SC2016 # The quoted code is jq's, or the host's.
# What must hold of a site in containers.

inject() {
    quietly lab fault "$1"
}

# Usage: join_as LOGIN
join_as() {
    add_host own "$1"
    quietly wpdoctor own mode copilot
}

in_php() {
    lab shell docker exec shop-php-1 "$@" 2>/dev/null
}

# The data folder also holds what each command printed. A password travels between scripts in hexadecimal.
leaks() {
    grep --recursive --files-with-matches --ignore-case -e LABSECRET -e "$(printf LABSECRET | od -An -tx1 | tr -d ' ')" "$WORK/data" || true
}

# Runs a command, keeps its report, and prints the outcome, the cause and its subject.
verdict() {
    report "$@"
    cat "$WORK/report.json" "$WORK/story" >>"$WORK/data/printed"
    said '.diagnosis | [.outcome, .primary.cause, .primary.subject, .secondary[].cause, .unrelated[].cause] | map(values) | join(" ")'
}

approve() {
    report approval approve "$(pending)"
}

sites() {
    wpdoctor own site list --json | jq --raw-output 'map("\(.domain):\(.path)") | sort | join(" ")'
}

volume() {
    in_php sh -c 'cd "$0" && find . -printf "%p %u %g %m\n" -type f -exec sha256sum {} + | sort | sha256sum' "$ROOT"
}

containers() {
    lab shell sh -c 'docker inspect --format "{{.Id}} {{.State.StartedAt}}" $(docker ps --all --quiet)' 2>/dev/null | sort
}

gallery() {
    in_php sed -n 's/.*Version: //p' "$ROOT/wp-content/plugins/gallery/gallery.php"
}

scene_healthy() {
    local before
    before="$(volume) $(containers)"
    join_as wpdoctor
    expect 'the site is found' "$(sites)" "shop.test:$ROOT"
    expect 'its settings come from the environment, and its plugins from the volume' "$(wpdoctor own host show lab --json |
        jq --raw-output '.resources[] | select(.kind == "site").facts | "\(.db_name.value) \(.user.value) \(.plugins.value[0].name)"')" 'shop www-data akismet'
    expect 'it is healthy, with nothing left unread' "$(verdict run wordpress-health --site "$SITE") $(said '.diagnosis.not_checked | length')" 'healthy 0'
    expect 'an investigation agrees' "$(verdict diagnose "$SITE")" healthy
    expect 'what a container does not allow is not checked, and not healthy' \
        "$(verdict run backup-check --site "$SITE") $(said '.diagnosis.not_checked[].reason')" 'inconclusive *not read in a container*'
    expect 'the visits changed no file and no container' "$(volume) $(containers)" "$before"
}

scene_stopped() {
    join_as wpdoctor
    inject stop-php-container
    expect 'a stopped PHP container is the cause' "$(verdict run investigate-502 --site "$SITE")" 'diagnosed fpm-down shop-php-1'
    expect 'its remedy waits for approval' "$(said .workplan.status) $(lab shell docker ps --format '{{.Names}}' 2>/dev/null | sort | xargs)" \
        'waiting shop-db-1 shop-web-1'
    approve
    expect 'once approved it starts the container, and the site serves' "$(ending) $(said .incident.status) $(page /)" 'done validated: * resolved 200 whole'
    expect 'PHP runs at the usual priority' "$(lab shell ps -o nice= -C php-fpm8.4 | sort -u | xargs)" 0
}

scene_fatal() {
    join_as doctor
    inject break-contained-plugin
    expect 'a fatal plugin is the cause' "$(verdict run investigate-php-fatal --site "$SITE")" 'diagnosed php-code-error quick-gallery'
    expect 'the rehearsal is listed as not checked' "$(said '.diagnosis.not_checked[].what')" '*served apart from the live site*'
    approve
    expect 'the plugin is set aside, and the site serves' "$(ending) $(page /)" 'done validated: * 200 whole'
}

scene_password() {
    inject change-compose-password
    join_as wpdoctor
    expect 'a wrong password is the cause, on a host that is added during the outage' "$(verdict diagnose "$SITE")" \
        "diagnosed db-bad-credentials $ROOT/wp-config.php"
    expect 'the advice names the variable' "$(cat "$WORK/report.json")" '*WORDPRESS_DB_ variable of shop-php-1*'
}

scene_update() {
    local before
    inject await-contained-update
    join_as wpdoctor
    before=$(volume)
    change safe-plugin-update package=/root/broken.zip
    expect 'a bad update is rolled back' "$(ending)" 'failed undone: *500*'
    expect 'the files are identical, and the site serves' "$(volume) $(page /)" "$before 200 whole"
    change safe-plugin-update package=/root/good.zip
    expect 'a good update lands, and visitors get the new code' "$(ending) $(gallery) $(page '/?new')" 'done validated: * 2.0 202'
    expect 'each update left a dump' "$(lab shell sh -c 'zgrep -l "CREATE TABLE .wp_options" /var/lib/wpdoctor/snapshots/*/shop.test.sql.gz | wc -l')" 2
}

scene_others() {
    local service cause
    inject stop-php-container
    join_as wpdoctor
    expect 'a site is found while its PHP is stopped' "$(sites) $(verdict diagnose "$SITE")" "shop.test:$ROOT diagnosed fpm-down shop-php-1"
    approve
    for service in db:db-down web:web-server-down; do
        cause=${service#*:} service=shop-${service%:*}-1
        quietly lab shell docker stop "$service"
        expect "$service, once stopped, is the cause" "$(verdict diagnose "$SITE")" "diagnosed $cause $service"
        approve
        expect 'and is started' "$(ending) $(page /)" 'done validated: * 200 whole'
    done
    change stop-autoloading option=cron
    expect 'a change that is not made in a container is refused' "$(ending) $(said '.approvals | length')" 'failed not_made: *in a container* 0'
}

# The host's own site has the path that the others have in their containers.
scene_neighbours() {
    local own
    inject add-neighbours
    join_as doctor
    expect 'each site is found once, and one with no server name by its own address' "$(sites)" "blog.test:$ROOT news.test:$ROOT shop.test:$ROOT"
    expect 'a bind mount is no copy' "$(wpdoctor own host show lab --json | jq '[.resources[] | select(.kind == "copy")] | length')" 0
    expect "the host's own site is healthy" "$(verdict run wordpress-health --site news.test)" healthy
    expect 'so is the one with a secret in a file' "$(verdict run wordpress-health --site blog.test)" healthy

    # On the host this link leads to a log whose error would be blamed.
    lab shell sh -ec 'cd /srv/blog/html/wp-content; mkdir mu-plugins; echo "<?php missing();" >mu-plugins/slider.php; chown -R 33:33 mu-plugins
        for n in 1 2 3; do echo "[$(date -u -d +50sec "+%d-%b-%Y %T") UTC] PHP Parse error:  bait in /bait.php on line 1"; done >/var/log/bait.log
        ln -s /var/log/bait.log ../error_log'
    own=$(files)
    expect 'an error that only debug.log has is the cause' "$(verdict run investigate-php-fatal --site blog.test)" 'diagnosed php-code-error slider'
    expect 'a link in the bind mount is not followed onto the host' "$(grep -rl bait.php "$WORK/data" || true)" ''
    approve
    expect "the repair is made in the container, and not to the host's own site" \
        "$(ending) $(lab shell ls /srv/blog/html/wp-content/mu-plugins | wc -l) $(files)" "done validated: * 0 $own"
}
