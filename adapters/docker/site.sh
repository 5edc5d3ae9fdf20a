# shellcheck shell=bash disable=SC2034 # The variables are for the scripts that are reused.
# The functions of ../wordpress-wpcli/site.sh, for the site in the container PHP_BOX. Every path is that container's, and
# only programs in it look at one. nginx's files are not read here: with that, the scripts would be too long to send.

source ../wordpress-wpcli/site.sh
source ./pools.sh

ANY_PHP=php
SHAPE+=([user]='[0-9]{1,10}' [owner]='[A-Za-z0-9_][A-Za-z0-9_.-]{0,31}' [php]='[0-9]{1,2}\.[0-9]{1,2}' [root]='/.{0,300}' [config]='/.{1,300}'
    [has_core]=true)

LOCATE='
answer("user", fileowner("/proc/self"));
answer("php", PHP_MAJOR_VERSION . "." . PHP_MINOR_VERSION);
answer("root", $root = realpath($given["root"]) ?: $given["root"]);
$owner = function_exists("posix_getpwuid") ? posix_getpwuid(fileowner($root)) : null;
if (is_dir($root)) answer("owner", $owner["name"] ?: fileowner($root));
answer("has_core", is_file("$root/wp-load.php") || is_file("$root/wp-includes/version.php"));
$above = file_exists("$root/../wp-settings.php") ? false : realpath("$root/../wp-config.php");
answer("config", realpath("$root/wp-config.php") ?: $above);
answer("end", true);
'

# Whichever user is named, it is the one of the site's pool. The command has the container's environment, as a worker
# does, so the engine is never asked for that. Ending `docker exec` would not end the command.
# Usage: as_user [--sealed] USER SECONDS COMMAND...
as_user() {
    [[ $1 != --sealed ]] || shift
    timeout $(($2 + 5)) docker exec --interactive --user "$RUN_AS" "$PHP_BOX" timeout -s KILL "$2" nice -n 10 "${@:3}" 2>/dev/null |
        head -c "$ANSWER_BYTES" || true
}

may_run_code_as() {
    [[ ${SITE_UID:-0} != 0 ]]
}

# For questions about a path or a user that scripts would put to the host. It opens no file.
look_inside() {
    docker exec --user 0 "$PHP_BOX" timeout -s KILL 20 "$@" </dev/null | head -c 8192
}

# Scripts calculate with the numbers, and bash would run a command that stood in place of one.
stat() {
    if [[ $* == *%[Um]* ]]; then look_inside stat "$@"; else look_inside stat "$@" | tr -cd '0-9\n'; fi
}

id() {
    look_inside id "$@"
}

require_gnu_tools() {
    [[ $(look_inside sh -c 'mv --version && find --version && namei --version' 2>/dev/null) == *coreutils*findutils*util-linux* ]] ||
        die "$PHP_BOX lacks GNU's coreutils or findutils, or util-linux, as Alpine's images do"
}

each_fpm_unit() {
    "$1" "$PHP_BOX"
}

# open_container has read it.
read_fpm() {
    :
}

# Also sets SITE_UID, PHP_VERSION and DB_BOX.
open_vhost() {
    : "${NAMES=}" "${VHOSTS=}"
    DOMAIN=$1 SERVER=nginx HANDLER=fpm
    open_container
    SITE_POOL=$PHP_BOX/$POOL SITE_USER=${RUN_AS%:*} READER=${RUN_AS%:*}
    VHOSTS='' load_runtimes
    find_php
    [[ ! ${SITE_PHP-} ]] || SITE_PHP[2]=$FPM_PREFIX/etc/php

    ask_php "$LOCATE" root="$ROOT" -- "$READER" "$PATIENCE" php -n || die "PHP could not be run in $PHP_BOX"
    SETTING=()
    keep_answer
    SITE_UID=${SETTING[user]-0} OWNER=${SETTING[owner]-} PHP_VERSION=${SETTING[php]-} REAL_ROOT=${SETTING[root]-$ROOT}
    CORE=${SETTING[has_core]+$REAL_ROOT} LAYOUT=${SETTING[has_core]+standard} CONFIG=${SETTING[config]-} DB_BOX='' SETTING=()
    may_run_code_as || die "the PHP in $PHP_BOX runs as root, whose rights are never used on a site's files"
    [[ ! $CORE ]] || read_settings "$READER"
    [[ ${SETTING[db_address]-} ]] || return 0

    # Whatever it is called in the container, it is not the host's own server.
    DB_BOX=$(container_named "${SETTING[db_address]}" "$PHP_BOX")
    # Looking up the name of a stopped container can hang, and says nothing of the site's credentials.
    [[ ! $DB_BOX ]] || is_up "$DB_BOX" || SETTING+=([login]='' [db_stopped]=true)
    SETTING+=([db_local]=false [db_server]=${DB_BOX:-${SETTING[db_address]}}:${SETTING[db_port]})
}

open_domain() {
    open_vhost "$1"
}
