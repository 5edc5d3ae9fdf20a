# shellcheck shell=bash
# How a virtual host's PHP runs: as which user, in which version, and with what environment and limits.

source ../php-fpm/config.sh
source ../web/vhosts.sh

# The first is by socket, and the others by UNIT/POOL or by domain. Lists have an item on each line.
declare -A POOL_AT=() POOL_RUNS_AS=() POOL_PHP=() POOL_INI=() ENVIRONMENT=()

load_runtimes() {
    local kind name first second
    while IFS=$FIELD read -r kind name first second; do
        case $kind in
        pool) POOL_AT[${first:-none}]=$name POOL_RUNS_AS[$name]=$second ;;
        php) POOL_PHP[$name]+=$first$'\n' ;;
        ini) POOL_INI[$name]+=$first$'\n' ;;
        variable) ENVIRONMENT[$name]+=$first=$second$'\n' ;;
        esac
    done < <(
        each_fpm_unit describe_pools 2>/dev/null
        [[ $VHOSTS != *param"$FIELD"* ]] || records param | sed "s/^/variable$FIELD/"
    )
}

# A unit whose files can't be read leaves its own sites without a user, and no others.
describe_pools() {
    (read_fpm "$1" && print_pools "$1") || true
}

# A pool's limits bind its code here too. One that is kept in a chroot gets no PHP, so its code never runs.
# Its variables can be secrets: never print them.
print_pools() {
    while read_pool; do
        resolve_socket "$LISTEN"
        echo "pool$FIELD$1/$POOL$FIELD$REAL$FIELD$POOL_USER"
    done < <(fpm_records pool)
    UNIT_NAME=$1 CLI=$FPM_CLI INI=${FPM_CONFIG%/*} with_fpm_settings '
    function word(pool, text) { print "php", ENVIRON["UNIT_NAME"] "/" pool, text }

    match($3, /^env\[[A-Za-z0-9_]+\][ \t]*=/) {
        value = plain(substr($3, RLENGTH + 1))
        if (value !~ /^\$/) print "variable", ENVIRON["UNIT_NAME"] "/" section, substr($3, 5, index($3, "]") - 5), value
    }
    ENVIRON["CLI"] == "" { next }
    $3 ~ /^\[.*\]/ { pool = substr($3, 2, index($3, "]") - 2); named[pool] }
    $3 ~ /^chroot[ \t]*=[ \t]*[^ \t;]/ { jailed[pool] }
    sub(/^php_(admin_)?(value|flag)\[/, "", $3) && sub(/\][ \t]*=[ \t]*/, "=", $3) {
        if ($3 ~ /^(open_basedir|disable_functions)=/) limit[pool, ++limits[pool]] = $3
        if ($3 ~ /^(memory_limit|max_execution_time|opcache\.[a-z_]+|error_log|extension|sendmail_path)=/) print "ini", ENVIRON["UNIT_NAME"] "/" pool, $3
    }
    END {
        for (pool in named) {
            if (pool in jailed) continue
            word(pool, ENVIRON["CLI"]); word(pool, "-c"); word(pool, ENVIRON["INI"])
            for (i = 1; i <= limits[pool]; i++) word(pool, "-d" limit[pool, i])
        }
    }'
}

# Sets SOCKETS, SITE_POOL and SITE_USER for the virtual host that was read. Each is empty if it is not known.
# shellcheck disable=SC2034 # They are for the caller.
find_php_user() {
    local - upstream
    set -f
    SOCKETS=() SITE_POOL='' SITE_USER=$PHP_USER
    for upstream in $UPSTREAMS; do
        resolve_socket "$upstream"
        SOCKETS+=("$REAL")
        SITE_POOL=${SITE_POOL:-${POOL_AT[$REAL]-}}
    done
    [[ $HANDLER != fpm || ! $SITE_POOL ]] || SITE_USER=${POOL_RUNS_AS[$SITE_POOL]}
}

# Sets SITE_PHP, a command with its options, and SITE_ENVIRONMENT, after find_php_user.
# shellcheck disable=SC2034 # They are for settings.sh.
find_php() {
    local IFS=$'\n' - module
    set -f
    # shellcheck disable=SC2206 # It is split at line ends.
    SITE_PHP=(${POOL_PHP[${SITE_POOL:-none}]-})
    SITE_ENVIRONMENT=${ENVIRONMENT[${SITE_POOL:-none}]-}${ENVIRONMENT[$DOMAIN]-}
    set +f
    [[ $HANDLER == mod_php ]] || return 0
    for module in /etc/apache2/mods-enabled/php*.load; do
        module=${module##*/php} module=${module%.load}
        [[ ! -x /usr/bin/php$module ]] || SITE_PHP=("/usr/bin/php$module" -c "/etc/php/$module/apache2")
    done
}

# Sets SERVING_PHP to SITE_PHP with the extensions and the settings that it has when it serves a request.
# shellcheck disable=SC2034 # It is for the caller.
find_serving_php() {
    local setting
    may_run_code_as "$SITE_USER" || die "PHP can't be run as the user of $DOMAIN"
    [[ ${SITE_PHP-} ]] || die "the PHP of $DOMAIN has no command line, or runs in a chroot"
    SERVING_PHP=("${SITE_PHP[@]}")
    [[ ! -d ${SITE_PHP[2]}/conf.d ]] || SERVING_PHP=(env "PHP_INI_SCAN_DIR=${SITE_PHP[2]}/conf.d" "${SITE_PHP[@]}")
    while read -r setting; do
        [[ ! $setting ]] || SERVING_PHP+=("-d$setting")
    done < <(printf '%s' "${POOL_INI[${SITE_POOL:-none}]-}")
    SERVING_PHP+=(-dopcache.enable_cli=0)
}
