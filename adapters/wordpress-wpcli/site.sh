# shellcheck shell=bash
# One site: its virtual host, its PHP and its settings.

source ./jobs.sh
source ./runtime.sh
source ./settings.sh

# Sets the variables of the virtual host that has a name, those of its install and its PHP, OWNER, READER and SETTING.
open_vhost() {
    find_vhost "$1"
    open_chosen_vhost "$1"
}

open_chosen_vhost() {
    load_runtimes
    DOMAIN=$1
    locate_install "$ROOT" "$DOMAIN"
    read_install
}

read_install() {
    find_php_user
    find_php
    SETTING=()
    OWNER=$(stat -c %U -- "$REAL_ROOT" 2>/dev/null) || true
    READER=${SITE_USER:-$OWNER}
    [[ $READER != root ]] || READER=$OWNER
    [[ ! $CORE ]] || read_settings "$READER"
}
