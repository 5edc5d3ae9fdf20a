# shellcheck shell=bash
# Recognises WordPress in a document root, without running or opening anything there.

# Prints the folder that holds WordPress's core: the root itself, or the usual folders below it.
core_folder() {
    local folder
    for folder in "$1" "$1/wp" "$1/wordpress"; do
        if [[ -f $folder/wp-load.php || -f $folder/wp-includes/version.php ]]; then
            printf '%s\n' "$folder"
            return
        fi
    done
    return 1
}

# Succeeds if this user is kept from seeing what a folder holds.
is_hidden() {
    local folder=$1
    while [[ $folder && ! -e $folder ]]; do folder=${folder%/*}; done
    [[ -d $folder && ! -x $folder ]]
}
