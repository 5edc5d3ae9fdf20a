# shellcheck shell=bash
# Looks at paths without opening anything, and mostly without starting a process.

# Succeeds if this user is kept from seeing what a folder holds.
is_hidden() {
    local folder=$1
    while [[ $folder && ! -e $folder ]]; do folder=${folder%/*}; done
    [[ -d $folder && ! -x $folder ]]
}

# Sets REAL to a path without its links. A name with a control character could break a record, so it
# is not followed.
resolve() {
    if [[ -d $1 ]] && cd -P -- "$1" 2>/dev/null; then
        REAL=$PWD
        cd /
    elif [[ ! -L $1 && ${1%/*} && -d ${1%/*} && -x ${1%/*} ]]; then
        resolve "${1%/*}"
        REAL+=/${1##*/}
    else
        REAL=$(readlink -m -- "$1") || REAL=$1
    fi
    [[ $REAL != *[[:cntrl:]]* && ${#REAL} -le 400 ]] || REAL=$1
}
