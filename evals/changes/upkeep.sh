# shellcheck shell=bash disable=SC2016 # The quoted code is PHP's, or the host's.
# Backups, caches, services, limits and the shell.

scene_backups() {
    local uploads=$ROOT/wp-content/uploads
    install_gallery
    as_owner sh -c 'mkdir -p "$0" && touch "$0/old.jpg"' "$uploads"
    for _ in 1 2 3; do change backup-site keep=2; done
    expect 'retention keeps the newest' "$(ending) $(lab shell ls "/var/backups/wpdoctor/$SITE" | wc -l)" 'done validated: * 2'
    change prove-backup
    expect 'its own dump is proved' "$(ending)" 'done validated: *'
    lab shell sh -c 'mariadb-dump --all-databases | gzip >/root/all.sql.gz; mariadb-dump "$0" 2>/dev/null | head -c 20000 >/root/cut.sql
        printf "%s\n" "\\! touch /tmp/escaped" >/root/shell.sql; echo "DROP TABLE $0.$1posts;" >/root/stray.sql' "$SCHEMA" "$PREFIX"
    change prove-backup file=/root/all.sql.gz
    expect "another tool's dump of all databases is proved" "$(ending)" 'done validated: *'
    for name in cut shell stray; do
        change prove-backup "file=/root/$name.sql"
        expect "the dump $name.sql is not" "$(ending)" 'failed undone: *'
    done
    expect 'no trial leaves or reaches anything' "$(sql "SHOW DATABASES LIKE 'wpdoctor%'; SELECT user FROM mysql.user WHERE user LIKE 'wpdoctor%';
        SHOW TABLES LIKE '${PREFIX}posts'")$(lab shell find /tmp -name escaped)" "${PREFIX}posts"

    as_owner sh -c 'cd "$0" && rm -r wp-includes/load.php wp-content/plugins/gallery wp-content/uploads/old.jpg && touch stray.php wp-content/uploads/new.jpg' "$ROOT"
    sql "INSERT INTO ${PREFIX}posts SET post_type = 'shop_order', post_date_gmt = UTC_TIMESTAMP(), post_content = '', post_title = '',
        post_excerpt = '', to_ping = '', pinged = '', post_content_filtered = ''"
    change restore-wordpress
    expect_as_before 'a restore of the files' 'done validated: *'
    expect 'it keeps new uploads and orders' "$(lab shell ls "$uploads" | grep jpg | xargs) $(orders)" 'new.jpg old.jpg 1'
    change restore-wordpress parts=database
    expect 'a restore of the database says what it loses' "$(ending) $(said '.approvals[0].cautions[0]') $(orders)" 'done validated: *lost: 1 order,* 0'
}

orders() {
    sql "SELECT COUNT(*) FROM ${PREFIX}posts WHERE post_type = 'shop_order'"
}

scene_upkeep() {
    local other pid
    other=$(truth '.sites[1].domain')
    as_owner tee "$ROOT/wp-content/object-cache.php" <"$CHECKOUT/evals/lab/lib/object-cache.php" >/dev/null
    lab shell sh -c 'echo "fastcgi_cache_path /var/cache/pages keys_zone=pages:1m; fastcgi_cache_key \$scheme\$request_method\$host\$request_uri;
        fastcgi_cache pages; fastcgi_cache_valid 200 1h;" >/etc/nginx/conf.d/cache.conf; systemctl reload nginx; sleep 1
        redis-cli mset neighbour:a 1 "$0:options:mark" 1 >/dev/null' "$(truth '.sites[0].facts.redis_prefix // .sites[0].facts.table_prefix')"
    sql "INSERT INTO ${PREFIX}options (option_name, option_value) VALUES ('_transient_mark', 1)"
    page / >/dev/null && page / "$other" >/dev/null
    change cache-purge
    expect 'a purge is validated' "$(ending)" 'done validated: *'
    expect "it spares a neighbour's keys and pages" "$(lab shell redis-cli keys '*:[am]*[ak]' | xargs)$(lab shell redis-cli keys 'neighbour*')
$(lab shell grep -rhaE '^KEY: .*/$' /var/cache/pages)$(sql "SELECT option_name FROM ${PREFIX}options WHERE option_name = '_transient_mark'")" \
        "neighbour:a
KEY: httpGET$other/"

    pid=$(lab shell systemctl show --value --property=MainPID nginx)
    change restart-service service=web
    expect 'a service is restarted' "$(ending) $(lab shell systemctl show --value --property=MainPID nginx)" "done validated: * !($pid)"
    lab shell sh -c 'echo nonsense >/etc/nginx/conf.d/broken.conf'
    change restart-service service=web
    expect 'but not into a broken configuration' "$(ending) $(page /)" 'failed not_made: *fails its own test* 200 whole'
    lab shell rm /etc/nginx/conf.d/broken.conf

    BEFORE=$(files /etc/php)
    change tune-php-fpm workers=4
    expect 'a pool can be made smaller' "$(ending)" 'done validated: *Lower*'
    approving workplan rollback "$(said .workplan.id)"
    expect 'and that is rolled back' "$(ending) $(files /etc/php)" "done validated: * $BEFORE"

    change limit-requests kind=login per_minute=1 expires_in=30s
    expect 'a limit holds for its site alone' "$(logins "$SITE") $(logins "$other")" '429 200'
    expect 'and not for the operator' "$(for _ in {1..6}; do
        curl --silent --noproxy '*' --output /dev/null --write-out '%{http_code}\n' --data a --connect-to "::$(truth .address):" "http://$SITE/wp-login.php"
    done | sort -u)" 200
    lab shell sh -c 'sleep $(($(sed -n "s/^# Expires: //p" /etc/nginx/conf.d/wpdoctor-limit-*.conf) - $(date +%s) + 1))' || true
    expect 'it expires by itself' "$(logins "$SITE")" 200

    report run run-shell --all --set 'command=touch /root/typed'
    expect 'the shell is off' "$(cat "$WORK/story" "$WORK/report.json")" '*keep the shell off*'
    echo 'shell: true' >"$WORK/rules.yaml" && quietly wpdoctor own rules set "$WORK/rules.yaml"
    approving run run-shell --all --set 'command=touch /root/typed'
    expect 'until the rules allow it' "$(ending) $(lab shell ls /root/typed)" 'done validated: * /root/typed'
}

# Prints the status of the last of several attempts to log in.
logins() {
    lab shell sh -c 'for n in 1 2 3 4 5 6; do curl --silent --output /dev/null --write-out "%{http_code}\n" --data a --connect-to ::127.0.0.1: "$0"; done' \
        "http://$1/wp-login.php" | tail -n 1
}
