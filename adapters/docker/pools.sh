# shellcheck shell=bash disable=SC2034 # The variables are for ../php-fpm/config.sh.
# The functions of ../php-fpm/config.sh, for a container that keeps PHP where the official images do.

source ../php-fpm/config.sh
source ./containers.sh

# The master is the container's first process, or the child of an init.
main_pid() {
    local first=${ABOUT[$1,pid]}
    if ! is_up "$1"; then
        echo 0
    elif grep -qsa '^php-fpm' "/proc/$first/cmdline"; then
        echo "$first"
    else
        command pgrep --oldest --parent "$first" --full '^php-fpm: master' || echo 0
    fi
}

load_fpm() {
    require_container "$1"
    require_up "$1"
    FPM_CLI=php FPM_PREFIX=/usr/local FPM_CONFIG=/usr/local/etc/php-fpm.conf UNIT=([MainPID]=$(main_pid "$1") [ExecStart]='')
    FPM_LINES=$(docker exec "$1" timeout 10 sh -c 'grep -Hn "^[^;]" "$0" "${0%.conf}".d/*.conf' "$FPM_CONFIG" 2>/dev/null | head -c 1M |
        sed -nE "s/^([^:]*):([0-9]+):\s*/\1$FIELD\2$FIELD/p") || die "$FPM_CONFIG and its pools could not be read in $1"
    FPM_RECORDS=$(read_fpm_config) || exit
}

# Sets the variables of read_pool, RUN_AS and ROOT for PHP_BOX. A master that is not root can't change its user.
open_container() {
    load_fpm "$PHP_BOX"
    [[ $(fpm_records pool | wc -l) == 1 ]] || die "$PHP_BOX does not have exactly one pool"
    read_pool < <(fpm_records pool)
    RUN_AS=${ABOUT[$PHP_BOX,user]} ROOT=$(site_folder "$PHP_BOX")
    [[ ${RUN_AS%:*} != @(|0|root) ]] || RUN_AS=$POOL_USER
    [[ $RUN_AS =~ ^[A-Za-z0-9_][A-Za-z0-9_.:-]*$ && ! $RUN_AS =~ ^(0+|root)(:|$) ]] ||
        die "the PHP in $PHP_BOX runs as root, or as a user that is not known"
}

# The official image puts WordPress in its working folder.
site_folder() {
    if [[ ${ABOUT[$1,folder]} == /?* ]]; then echo "${ABOUT[$1,folder]%/}"; else echo /var/www/html; fi
}
