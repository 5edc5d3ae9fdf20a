# shellcheck shell=bash disable=SC2034 # Read by the faults.
# What a seed changes: the site, names, the log's format, the noise, and a second problem that does no harm.

# Usage: throw_dice SEED
throw_dice() {
    SEED=$1
    PLUGIN=$(pick quick smart easy simple super)-$(pick gallery forms slider booking invoices)
    OTHER_PLUGIN=$(pick map review coupon member ticket)-tools
}

# Prints one of its arguments, which depends on them, the fault and the seed. Seed 0 gives the first, and a word
# in WPDOCTOR_LAB_PICK wins over the seed.
pick() {
    local choices=("$@") dice choice
    for choice; do [[ " ${WPDOCTOR_LAB_PICK-} " != *" $choice "* ]] || { echo "$choice" && return; }; done
    dice=$(echo "$SEED ${0##*/} $#$1" | md5sum)
    printf '%s\n' "${choices[SEED ? 0x${dice:0:6} % $# : 0]}"
}

# Chooses among the sites for which a jq condition holds, and stirs the host up. Usage: choose_among CONDITION
choose_among() {
    local domains
    mapfile -t domains < <(jq --raw-output "[.sites[] | select($1) | .domain] | sort_by(. != \"shop.test\")[]" "$HOST_DIR/truth.json")
    find_site "$(pick "${domains[@]}")"
    NEIGHBOUR=$(jq --raw-output --arg site "$SITE" 'first(.sites[] | select(.domain != $site and .facts.handler == "fpm")).domain' "$HOST_DIR/truth.json")
    ((SEED)) || return 0

    change_log_format
    add_noise
    "$(pick expired_flag failing_neighbour broken_idle_plugin fresh_plugin)"
}

choose_any_site() {
    choose_among true
}

# Such a site has a pool to break, and can be sent traffic. Usage: choose_pooled_where CONDITION
choose_pooled_where() {
    choose_among ".facts.handler == \"fpm\" and .facts.scheme == \"http\" and ($1)"
}

choose_pooled_site() {
    choose_pooled_where true
}

change_log_format() {
    local format
    [[ $WEB_UNIT == nginx ]] || return 0
    # shellcheck disable=SC2016 # nginx's variables.
    format=$(pick '$remote_addr - $remote_user [$time_local] "$request" $status $body_bytes_sent "$http_referer" "$http_user_agent" $request_time' \
        '$remote_addr $upstream_response_time $upstream_cache_status [$time_local] $http_host "$request" $status $body_bytes_sent "$http_user_agent"' \
        '{"at":"$time_iso8601","ip":"$remote_addr","request":"$request","status":$status,"agent":"$http_user_agent"}')
    inside tee /etc/nginx/conf.d/format.conf <<<"log_format custom '$format';" >/dev/null
    inside sed -i -E 's/^(\s*access_log \/[^ ;]+);/\1 custom;/' "$VHOST"
    inside truncate --size=0 "$ACCESS_LOG"
    inside systemctl reload nginx
}

# A plugin that grumbles on every page, and visitors who write errors of their own into the logs.
add_noise() {
    local fake="PHP message: PHP Fatal error:  Uncaught Error: Call to undefined function x() in $CONTENT/plugins/akismet/akismet.php on line 3"
    add_plugin old-widgets <<'PHP'
trigger_error( 'The option layout is no longer read', E_USER_WARNING );
PHP
    status_of "$SITE" / --user-agent "$fake" --referer "$fake" >/dev/null
    status_of "$SITE" "/$(jq --raw-output --null-input --arg fake "$fake" '$fake | @uri').png" >/dev/null
}

expired_flag() {
    put_file "$ROOT/.maintenance" <<<"<?php \$upgrading = $((EPOCHSECONDS - 86400)); ?>"
}

failing_neighbour() (
    find_site "$NEIGHBOUR"
    add_must_use export <<'PHP'
<?php
if ( isset( $_GET['export'] ) ) export_everything();
PHP
    visit_site '/?export=1'
)

broken_idle_plugin() {
    write_plugin abandoned-import <<<'function {'
}

fresh_plugin() {
    add_plugin zippy-banners <<<"add_action( 'wp_footer', '__return_true' );"
}
