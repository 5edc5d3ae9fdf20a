# shellcheck shell=bash disable=SC2034 # Read by the faults and by `check`.
# Where the parts of a site are on the chosen host.

# Usage: find_site DOMAIN
find_site() {
    local pool gone=8.2 field
    SITE=$1
    {
        for field in ROOT CONTENT CONFIG VHOST SOCKET POOL_FILE OWNER PHP_USER PHP HANDLER DB PREFIX ACCESS_LOG ERROR_LOG \
            WEB_UNIT pool; do read -r "${field?}"; done
    } < <(site_truth "$1" '.path, .facts.content, .facts.config, .facts.vhost, .listen, .pool.file, .facts.owner, .facts.user,
        .php, .facts.handler, .facts.db_name, .facts.table_prefix, .facts.access_log, .facts.error_log, .facts.served_by,
        ([.links.pool] | flatten[0])')
    WEB_UNIT=${WEB_UNIT/apache/apache2}
    FPM_UNIT=${pool%/*}
    POOL=${pool#*/}

    FPM_LOG=/var/log/php$PHP-fpm.log
    POOL_DIR=/etc/php/$PHP/fpm/pool.d

    if inside test -d "/etc/php/$gone"; then gone=8.1; fi
    STALE_SOCKET=${SOCKET/$PHP/$gone}
}

# Prints what a site's visitors get while its web server can't reach PHP.
outage_status() {
    site_truth "$1" 'if .facts.served_by == "apache" then 503 else 502 end'
}
