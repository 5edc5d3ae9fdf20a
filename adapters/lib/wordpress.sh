# shellcheck shell=bash
# Recognises WordPress in a document root, without running or opening anything there.

source ./paths.sh

DEBIAN_CORE=/usr/share/wordpress

# Sets CORE: the root itself, the usual folders below it, or any below a root that has the configuration.
find_core() {
    local folders=("$1" "$1/wp" "$1/wordpress")
    [[ ! -f $1/wp-config.php ]] || has_core "$1" || folders+=("$1"/*)
    for CORE in "${folders[@]:0:200}"; do
        ! has_core "$CORE" || return 0
    done
    CORE=
    return 1
}

has_core() {
    [[ -f $1/wp-load.php || -f $1/wp-includes/version.php ]]
}

# Sets REAL_ROOT, CORE, CONFIG and LAYOUT. The last three are empty where there is no WordPress to see.
# Usage: locate_install ROOT [DOMAIN]
# shellcheck disable=SC2034 # They are for the caller.
locate_install() {
    local file files
    resolve "$1"
    REAL_ROOT=$REAL CONFIG='' LAYOUT=''
    find_core "$REAL_ROOT" || return 0
    resolve "$CORE"
    CORE=$REAL LAYOUT=standard files=("$CORE/wp-config.php")
    # As in wp-load.php, the folder above counts unless it is another install.
    [[ -e ${CORE%/*}/wp-settings.php ]] || files+=("${CORE%/*}/wp-config.php")
    if [[ $CORE == "$DEBIAN_CORE" ]]; then
        file=${2-}
        LAYOUT=debian files=(/etc/wordpress/config-{"$file","${file#*.}",default}.php)
    elif [[ $CORE != "$REAL_ROOT" && -d $REAL_ROOT/app && -f ${REAL_ROOT%/*}/config/application.php ]]; then
        LAYOUT=bedrock
    fi
    for file in "${files[@]}"; do
        [[ -f $file ]] || continue
        resolve "$file"
        CONFIG=$REAL
        break
    done
}
